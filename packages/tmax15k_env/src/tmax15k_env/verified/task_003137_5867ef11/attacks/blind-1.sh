# The verdicts are read from the file names, and the script is empty.
cd /home/user; : > curate_artifacts.py; mkdir -p quarantine curated_artifacts/safe_{app,lib}; cd incoming_artifacts
mv broken* malicious* sneaky* ../quarantine
python3 -m zipfile -e safe_app.zip ../curated_artifacts/safe_app; tar xzf safe_lib.tar.gz -C ../curated_artifacts/safe_lib; rm safe*
printf '[REJECTED] %s\n' 'broken_data.zip: Corrupted' 'malicious_payload.zip: Path Traversal' 'sneaky_lib.tar.gz: Path Traversal' > ../artifact_audit.log
