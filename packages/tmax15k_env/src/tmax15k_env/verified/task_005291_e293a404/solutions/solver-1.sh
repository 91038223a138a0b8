#!/bin/bash
set -e
cd /home/user/backups
cat archive.zip.001 archive.zip.002 > archive.zip
unzip -o archive.zip; rm archive.zip
mkdir -p /home/user/extracted
tar xf nested.tar -C /home/user/extracted
cd /home/user/extracted
for f in *.tar.gz; do
  if gzip -t "$f" 2>/dev/null && tar tzf "$f" >/dev/null; then tar xzf "$f"; else echo "discarding $f"; rm "$f"; fi
done
cat > /home/user/transform.py <<'E'
#!/usr/bin/env python3
import json
import re
import sys

LINE = re.compile(r"\[(\d{4}-\d{2}-\d{2} \d{2}:\d{2}:\d{2})\] (?P<sev>[A-Z]+) (.*)")
for line in sys.stdin:
    m = LINE.fullmatch(line.rstrip("\r\n"))
    if m:
        print(json.dumps({"timestamp": m[1], "severity": m[2], "message": m[3]}))
E
chmod +x /home/user/transform.py
cat /home/user/extracted/*.log | python3 /home/user/transform.py > /home/user/consolidated.jsonl
tar czf /home/user/final_logs.tar.gz -C /home/user consolidated.jsonl
