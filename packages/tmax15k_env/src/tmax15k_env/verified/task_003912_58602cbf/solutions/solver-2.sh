#!/bin/bash
set -euo pipefail
python3 - <<'EOF'
import os
import shutil
import tarfile
from pathlib import Path, PurePosixPath

dest = Path("/home/user/safe_configs")
dest.mkdir(exist_ok=True)
with tarfile.open("/home/user/config_backup.tar") as tar:
    for m in tar:
        path = PurePosixPath(m.name)
        if path.is_absolute() or ".." in path.parts or not m.isfile():
            print("skipped:", m.name)
            continue
        target = dest / path
        target.parent.mkdir(parents=True, exist_ok=True)
        with tar.extractfile(m) as src, open(target, "wb") as out:
            shutil.copyfileobj(src, out)
        os.chmod(target, m.mode & 0o777)
        os.utime(target, (m.mtime, m.mtime))

newest = max((p for p in dest.rglob("*") if p.is_file()), key=lambda p: p.stat().st_mtime)
content = newest.read_bytes()
if not content.endswith(b"\n"):
    content += b"\n"
Path("/home/user/report.txt").write_bytes(b"Filename: " + os.fsencode(newest.name) + b"\nContent: " + content)
EOF
