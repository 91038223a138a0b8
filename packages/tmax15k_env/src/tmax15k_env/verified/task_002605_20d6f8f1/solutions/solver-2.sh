#!/bin/bash
set -e
cd /home/user
tr -d '\r' < /home/user/legacy_repo/metadata.csv | sed -E 's/\|/,/g; s#</?b>##g' > /home/user/clean_metadata.csv
cat > /home/user/curate.py <<'E'
import csv, hashlib, json, sys
from pathlib import Path

repo = Path('/home/user/curated_repo')
repo.mkdir(exist_ok=True)
registry = []
with open('/home/user/clean_metadata.csv', newline='') as f:
    for row in csv.DictReader(f):
        try:
            data = Path('/home/user/legacy_repo', row['blob_file']).read_bytes()
        except OSError as e:
            print(f"skipping {row['id']}: {e}", file=sys.stderr)
            continue
        digest = hashlib.sha384(data).hexdigest()
        dest = repo / digest[:2] / f'{digest}.blob'
        dest.parent.mkdir(exist_ok=True)
        dest.write_bytes(data)
        registry.append(dict(id=row['id'], name=row['name'], version=row['version'], sha384=digest, curated_path=str(dest)))
(repo / 'registry.json').write_text(json.dumps(registry, indent=2) + '\n')
E
python3 /home/user/curate.py
find /home/user/curated_repo -type f -name '*.blob' -size +500c | LC_ALL=C sort > /home/user/large_blobs.txt
chown -R user:user /home/user/{curated_repo,curate.py,clean_metadata.csv,large_blobs.txt}
