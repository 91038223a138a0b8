#!/bin/bash
set -e
cat > /home/user/etl_cleaner.py <<'EOF'
#!/usr/bin/env python3
"""Deduplicate, sort and anomaly-filter a JSONL dump."""
import json
import os
import sys

# From /app/pipeline_specs.png
DEDUP_KEY = "tx_id"
SORT_FIELD = "timestamp"
MAX_STEP_DELTA = 45.5

PARALLEL_BYTES = 64 << 20


def read_records(path):
    with open(path, encoding="utf-8") as f:
        lines = (line for line in f if line.strip())
        if os.path.getsize(path) < PARALLEL_BYTES:
            yield from map(json.loads, lines)
        else:
            from multiprocessing import Pool
            with Pool() as pool:  # imap keeps the input order
                yield from pool.imap(json.loads, lines, chunksize=10000)


def main():
    if len(sys.argv) != 2:
        sys.exit("usage: etl_cleaner.py input.jsonl")
    latest = {}
    for record in read_records(sys.argv[1]):
        latest[record[DEDUP_KEY]] = record
    last = None
    for record in sorted(latest.values(), key=lambda r: r[SORT_FIELD]):
        if last is not None and abs(record["value"] - last) > MAX_STEP_DELTA:
            continue
        last = record["value"]
        print(json.dumps(record))


if __name__ == "__main__":
    main()
EOF
chmod +x /home/user/etl_cleaner.py
