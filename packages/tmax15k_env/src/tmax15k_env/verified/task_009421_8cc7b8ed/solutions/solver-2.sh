#!/bin/bash
set -e
cat > /home/user/clean_dataset.py <<'EOF'
#!/usr/bin/env python3
"""Atomically copy valid scans and write the backup manifest."""
import csv
import os
import shutil
from pathlib import Path

RAW = Path("/home/user/raw_dataset")
CLEAN = Path("/home/user/clean_dataset")
MANIFEST = Path("/home/user/backup_manifest.csv")

CLEAN.mkdir(parents=True, exist_ok=True)
rows = []
for path in RAW.rglob("*.dat"):
    if not path.is_file():
        continue
    with path.open("rb") as src:
        if src.read(4) != b"BRAN":
            continue
        src.seek(0)
        rel = path.relative_to(RAW)
        dest = CLEAN / rel
        dest.parent.mkdir(parents=True, exist_ok=True)
        tmp = dest.with_name(dest.name + ".tmp")
        with tmp.open("wb") as out:
            shutil.copyfileobj(src, out)
            out.flush()
            os.fsync(out.fileno())
    os.replace(tmp, dest)
    rows.append((rel.as_posix(), dest.stat().st_size))

with MANIFEST.open("w", newline="") as f:
    csv.writer(f, lineterminator="\n").writerows(sorted(rows))
EOF
python3 /home/user/clean_dataset.py
cat /home/user/backup_manifest.csv
