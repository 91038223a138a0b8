#!/bin/bash
set -e
cd /home/user
cat > trace.py <<'E'
#!/usr/bin/env python3
import sqlite3
import sys

QUERY = """
WITH RECURSIVE ancestors(id) AS (
    SELECT p.source_id FROM dependencies p JOIN datasets d ON d.id = p.derived_id WHERE d.name = ?
    UNION
    SELECT p.source_id FROM dependencies p JOIN ancestors a ON a.id = p.derived_id
)
SELECT d.file_path FROM datasets d JOIN ancestors a ON a.id = d.id
WHERE NOT EXISTS (SELECT 1 FROM dependencies p WHERE p.derived_id = d.id)
ORDER BY d.file_path
"""
if len(sys.argv) != 2:
    sys.exit("usage: trace.py DATASET")
for (path,) in sqlite3.connect("file:/home/user/research.db?mode=ro", uri=True).execute(QUERY, (sys.argv[1],)):
    print(path)
E
cat > summarize.sh <<'E'
#!/bin/bash
set -euo pipefail
[ $# -eq 1 ] || { echo "usage: $0 DATASET" >&2; exit 1; }
python3 /home/user/trace.py "$1" | while IFS= read -r path; do
    cat -- "$path"
done > /home/user/raw_data_summary.txt
E
chmod +x trace.py summarize.sh; ./summarize.sh Final_Analysis_V3; cat raw_data_summary.txt
