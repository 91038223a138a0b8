#!/bin/bash
set -e
cd /home/user
tr -d '\r' < legacy_repo/metadata.csv | tr '|' ',' | sed -E 's#</?b>##g' > clean_metadata.csv
cat > curate.py <<'E'
import csv
import hashlib
import json
from pathlib import Path

repo = Path("/home/user/curated_repo")
repo.mkdir(exist_ok=True)
registry = []
with open("/home/user/clean_metadata.csv", newline="") as f:
    for row in csv.DictReader(f):
        data = (Path("/home/user/legacy_repo") / row["blob_file"]).read_bytes()
        digest = hashlib.sha384(data).hexdigest()
        dest = repo / digest[:2] / f"{digest}.blob"
        dest.parent.mkdir(exist_ok=True)
        dest.write_bytes(data)
        registry.append({"id": row["id"], "name": row["name"], "version": row["version"],
                         "sha384": digest, "curated_path": str(dest)})
(repo / "registry.json").write_text(json.dumps(registry, indent=2) + "\n")
E
python3 curate.py
find /home/user/curated_repo -type f -name '*.blob' -size +500c | LC_ALL=C sort > large_blobs.txt
chown -R user:user curated_repo clean_metadata.csv curate.py large_blobs.txt
