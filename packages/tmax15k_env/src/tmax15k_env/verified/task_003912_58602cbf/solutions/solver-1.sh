#!/bin/bash
set -euo pipefail
python3 - <<'EOF'
import tarfile
from pathlib import Path, PurePosixPath

dest = Path("/home/user/safe_configs")
dest.mkdir(exist_ok=True)
with tarfile.open("/home/user/config_backup.tar") as tar:
    for member in tar:
        path = PurePosixPath(member.name)
        if path.is_absolute() or ".." in path.parts or not (member.isfile() or member.isdir()):
            print("skipping unsafe entry:", member.name)
            continue
        tar.extract(member, dest)  # keeps the archived mtime

newest = max((p for p in dest.rglob("*") if p.is_file()), key=lambda p: p.stat().st_mtime)
content = newest.read_text()
if not content.endswith("\n"):
    content += "\n"
Path("/home/user/report.txt").write_text(f"Filename: {newest.name}\nContent: {content}")
EOF
cat /home/user/report.txt
