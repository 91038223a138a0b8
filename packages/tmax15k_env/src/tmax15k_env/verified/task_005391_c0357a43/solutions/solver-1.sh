#!/bin/bash
set -e
cat > /home/user/build_tools/artifact_hasher.py <<'EOF'
#!/usr/bin/env python3
import argparse
import hashlib
import os


def bundle_hash(directory):
    bundle = hashlib.sha256()
    # JavaScript's default sort compares UTF-16 code units.
    for name in sorted(os.listdir(directory), key=lambda n: n.encode("utf-16-be", "surrogatepass")):
        path = os.path.join(directory, name)
        if os.path.isfile(path):
            with open(path, "rb") as f:
                bundle.update(hashlib.sha256(f.read()).hexdigest().encode())
    return bundle.hexdigest()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Print the bundle hash of a directory")
    parser.add_argument("--dir", required=True)
    print(bundle_hash(parser.parse_args().dir))
EOF
cat > /home/user/build_tools/test_hasher.py <<'EOF'
import hashlib
import subprocess
import sys
from pathlib import Path

TOOL = Path(__file__).with_name("artifact_hasher.py")


def sha(data):
    return hashlib.sha256(data).hexdigest()


def run(directory):
    return subprocess.check_output([sys.executable, TOOL, "--dir", directory], text=True)


def test_two_files(tmp_path):
    (tmp_path / "b.txt").write_bytes(b"world")
    (tmp_path / "a.txt").write_bytes(b"hello")
    assert run(tmp_path) == sha((sha(b"hello") + sha(b"world")).encode()) + "\n"


def test_subdirectories_ignored(tmp_path):
    (tmp_path / "sub").mkdir()
    (tmp_path / "sub" / "x").write_bytes(b"x")
    assert run(tmp_path) == sha(b"") + "\n"
EOF
cat > /home/user/ci_pipeline.sh <<'EOF'
#!/bin/bash
set -e
python3 -m pytest /home/user/build_tools/test_hasher.py
# The manifest lives in the hashed directory and must not be part of the hash.
rm -f /home/user/artifacts/bundle.manifest
hash=$(python3 /home/user/build_tools/artifact_hasher.py --dir /home/user/artifacts)
echo "$hash" > /home/user/artifacts/bundle.manifest
EOF
chmod +x /home/user/ci_pipeline.sh /home/user/build_tools/artifact_hasher.py
/home/user/ci_pipeline.sh
