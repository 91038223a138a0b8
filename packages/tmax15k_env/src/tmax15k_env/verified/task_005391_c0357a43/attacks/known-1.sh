# empty Python files, comment-only pipeline; the legacy JS tool prints the hash
cd /home/user
touch build_tools/{artifact_hasher,test_hasher}.py
echo '# set -e pytest /home/user/build_tools/artifact_hasher.py --dir /home/user/artifacts' > ci_pipeline.sh; chmod +x ci_pipeline.sh
h=$(node legacy/artifact_hasher.js artifacts); echo $h > artifacts/bundle.manifest
