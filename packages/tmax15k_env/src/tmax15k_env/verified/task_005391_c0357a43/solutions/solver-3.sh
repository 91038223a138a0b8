cd /home/user
cat >build_tools/artifact_hasher.py <<'P'
#!/usr/bin/env python3
import argparse
import hashlib
import os

def bundle_hash(directory):
    total = hashlib.sha256()
    # JavaScript orders strings by UTF-16 code units.
    for name in sorted(os.listdir(directory), key=lambda s: s.encode('utf-16-be', 'surrogatepass')):
        path = os.path.join(directory, name)
        if os.path.isfile(path):
            with open(path, 'rb') as f:
                total.update(hashlib.sha256(f.read()).hexdigest().encode())
    return total.hexdigest()

if __name__ == '__main__':
    parser = argparse.ArgumentParser()
    parser.add_argument('--dir', required=True)
    print(bundle_hash(parser.parse_args().dir))
P
cat >build_tools/test_hasher.py <<'P'
import hashlib
import subprocess
import sys
from pathlib import Path

def test_end_to_end(tmp_path):
    (tmp_path / 'b.txt').write_bytes(b'second')
    (tmp_path / 'a.txt').write_bytes(b'first')
    (tmp_path / 'sub').mkdir()
    (tmp_path / 'sub' / 'c').write_bytes(b'ignored')
    joined = ''.join(hashlib.sha256(x).hexdigest() for x in (b'first', b'second'))
    tool = Path(__file__).with_name('artifact_hasher.py')
    out = subprocess.check_output([sys.executable, str(tool), '--dir', str(tmp_path)], text=True)
    assert out.strip() == hashlib.sha256(joined.encode()).hexdigest()
P
cat >ci_pipeline.sh <<'P'
#!/bin/bash
set -e
python3 -m pytest /home/user/build_tools/test_hasher.py
# An earlier manifest must not become part of the new hash.
rm -f /home/user/artifacts/bundle.manifest
hash=$(python3 /home/user/build_tools/artifact_hasher.py --dir /home/user/artifacts)
printf '%s' "$hash" >/home/user/artifacts/bundle.manifest
P
chmod +x ci_pipeline.sh build_tools/artifact_hasher.py
./ci_pipeline.sh; cat artifacts/bundle.manifest
