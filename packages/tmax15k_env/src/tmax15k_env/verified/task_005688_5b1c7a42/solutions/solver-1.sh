#!/bin/bash
set -e
cd /home/user
cat > /home/user/trace.py <<'E'
#!/usr/bin/env python3
import sqlite3, sys

QUERY = """
WITH RECURSIVE ancestors(id) AS (
    SELECT dep.source_id FROM dependencies dep JOIN datasets d ON d.id = dep.derived_id WHERE d.name = ?
    UNION
    SELECT dep.source_id FROM dependencies dep JOIN ancestors a ON dep.derived_id = a.id
)
SELECT d.file_path FROM datasets d JOIN ancestors a ON a.id = d.id
WHERE NOT EXISTS (SELECT 1 FROM dependencies WHERE derived_id = d.id)
ORDER BY d.file_path
"""
if len(sys.argv) != 2:
    sys.exit("usage: trace.py DATASET_NAME")
db = sqlite3.connect("file:/home/user/research.db?mode=ro", uri=True)
for (path,) in db.execute(QUERY, (sys.argv[1],)):
    print(path)
E
cat > /home/user/summarize.sh <<'E'
#!/bin/bash
set -euo pipefail
if [ $# -ne 1 ]; then echo "Usage: $0 DATASET_NAME" >&2; exit 2; fi
python3 /home/user/trace.py "$1" | xargs -r -d '\n' cat -- > /home/user/raw_data_summary.txt
E
chmod +x /home/user/trace.py /home/user/summarize.sh
/home/user/summarize.sh "Final_Analysis_V3"; cat raw_data_summary.txt
