#!/bin/bash
set -e
cd /home/user
cat > build_tools/artifact_hasher.py <<'E'
#!/usr/bin/env python3
import argparse
import hashlib
import os


def get_bundle_hash(directory):
    hashes = ""
    # JavaScript sorts by UTF-16 code unit
    for name in sorted(os.listdir(directory), key=lambda n: n.encode("utf-16-be", "surrogatepass")):
        path = os.path.join(directory, name)
        if os.path.isfile(path):
            with open(path, "rb") as f:
                hashes += hashlib.sha256(f.read()).hexdigest()
    return hashlib.sha256(hashes.encode()).hexdigest()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Compute a directory's bundle hash")
    parser.add_argument("--dir", required=True)
    print(get_bundle_hash(parser.parse_args().dir))
E
cat > build_tools/test_hasher.py <<'E'
import hashlib
import subprocess
import sys
from pathlib import Path

TOOL = Path(__file__).with_name("artifact_hasher.py")


def sha(data):
    return hashlib.sha256(data).hexdigest()


def test_end_to_end(tmp_path):
    (tmp_path / "b.txt").write_bytes(b"world")
    (tmp_path / "a.txt").write_bytes(b"hello")
    (tmp_path / "sub").mkdir()
    (tmp_path / "sub" / "c.txt").write_bytes(b"ignored")
    out = subprocess.check_output([sys.executable, TOOL, "--dir", tmp_path], text=True)
    assert out == sha((sha(b"hello") + sha(b"world")).encode()) + "\n"
E
cat > ci_pipeline.sh <<'E'
#!/bin/bash
set -e
python3 -m pytest /home/user/build_tools/test_hasher.py
# A previous manifest must not become part of the hash
rm -f /home/user/artifacts/bundle.manifest
hash=$(python3 /home/user/build_tools/artifact_hasher.py --dir /home/user/artifacts)
printf '%s' "$hash" > /home/user/artifacts/bundle.manifest
E
chmod +x ci_pipeline.sh build_tools/artifact_hasher.py
node legacy/artifact_hasher.js artifacts; ./ci_pipeline.sh; cat artifacts/bundle.manifest
