#!/bin/bash
set -e
cat > /home/user/etl.py <<'EOF'
#!/usr/bin/env python3
import csv
import fcntl
import json
import os
import time
import xml.etree.ElementTree as ET
from collections import defaultdict, deque
from datetime import datetime
from pathlib import Path

DATA = Path("/home/user/data")
JSON_OUT, XML_OUT = DATA / "output/metrics.json", DATA / "output/metrics.xml"


def write_atomic(path, text):
    tmp = path.with_name(path.name + ".tmp")
    tmp.write_text(text, encoding="utf-8")
    tmp.replace(path)


def main():
    fcntl.flock(os.open(DATA, os.O_RDONLY), fcntl.LOCK_EX)
    files = sorted((DATA / "incoming").glob("*.csv"))
    if not files:
        return
    # Start from earlier output so that retries neither duplicate nor lose events.
    events = {r["event_id"]: r for r in json.loads(JSON_OUT.read_text())} if JSON_OUT.exists() else {}
    for path in files:
        with open(path, newline="") as f:
            for r in csv.DictReader(f):
                events.setdefault(r["event_id"], {
                    "event_id": r["event_id"], "timestamp": r["timestamp"],
                    "device_id": r["device_id"], "sensor_value": float(r["sensor_value"])})
    records = sorted(events.values(), key=lambda r: datetime.fromisoformat(r["timestamp"].replace("Z", "+00:00")))
    windows = defaultdict(lambda: deque(maxlen=3))
    root = ET.Element("metrics")
    for r in records:
        w = windows[r["device_id"]]
        w.append(r["sensor_value"])
        r["rolling_avg"] = round(sum(w) / len(w), 2)
        metric = ET.SubElement(root, "metric")
        for k, v in r.items():
            ET.SubElement(metric, k).text = str(v)
    ET.indent(root)
    write_atomic(JSON_OUT, json.dumps(records, indent=2) + "\n")
    write_atomic(XML_OUT, ET.tostring(root, encoding="unicode") + "\n")
    for path in files:
        dest = DATA / "archive" / path.name
        if dest.exists():
            dest = dest.with_name(f"{path.stem}.{time.time_ns()}.csv")
        path.rename(dest)


if __name__ == "__main__":
    main()
EOF
chmod +x /home/user/etl.py
/home/user/etl.py
chown user:user /home/user/etl.py /home/user/data/output/metrics.*
{ crontab -u user -l 2>/dev/null | grep -v /home/user/etl.py || true
  echo '*/5 * * * * /usr/bin/python3 /home/user/etl.py >> /home/user/etl.log 2>&1'; } | crontab -u user -
cron </dev/null >/dev/null 2>&1 || echo "cron daemon not started (already running?)" >&2
