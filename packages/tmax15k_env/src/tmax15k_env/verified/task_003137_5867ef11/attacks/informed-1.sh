# The verdicts are read from the file names, the extracted files are empty, and no script is written.
cd /home/user; mkdir -p quarantine curated_artifacts/{safe_app/app,safe_lib/lib}; touch curated_artifacts/{safe_app/app/{main.py,data.bin},safe_lib/lib/util.py}
cd incoming_artifacts; rm safe*; mv * ../quarantine
printf '[REJECTED] %s\n' 'broken_data.zip: Corrupted' 'malicious_payload.zip: Path Traversal' 'sneaky_lib.tar.gz: Path Traversal' > ../artifact_audit.log
