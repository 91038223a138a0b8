#!/bin/bash
set -e
cd /home/user
cat > /home/user/transform.py <<'E'
import json, re, sys

LINE = re.compile(r'\[(?P<timestamp>\d{4}-\d\d-\d\d \d\d:\d\d:\d\d)\] (?P<severity>[A-Z]+) (?P<message>.*)')
for line in sys.stdin:
    m = LINE.fullmatch(line.rstrip('\r\n'))
    if m:
        print(json.dumps(m.groupdict()))
E
cd /home/user/backups
cat archive.zip.[0-9][0-9][0-9] > archive.zip
unzip -oq archive.zip
mkdir -p /home/user/extracted
tar -xf nested.tar -C /home/user/extracted
find /home/user/extracted -name '*.tar.gz' | sort | while read -r a; do
    if gzip -t "$a" 2>/dev/null && tar -tzf "$a" > /dev/null 2>&1; then
        # One directory per archive, so that equally named logs do not collide.
        mkdir -p "${a%.tar.gz}"; tar -xzf "$a" -C "${a%.tar.gz}"
    else
        rm "$a"
    fi
done
find /home/user/extracted -type f -name '*.log' -print0 | sort -z | xargs -0r awk 1 |
    python3 /home/user/transform.py > /home/user/consolidated.jsonl
tar -czf /home/user/final_logs.tar.gz -C /home/user consolidated.jsonl
