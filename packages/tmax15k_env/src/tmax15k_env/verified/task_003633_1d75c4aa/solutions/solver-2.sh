#!/bin/bash
set -e
cd /home/user
cat > /home/user/etl.py <<'E'
#!/usr/bin/env python3
import csv, fcntl, json, os
import xml.etree.ElementTree as ET
from collections import defaultdict, deque
from datetime import datetime
from pathlib import Path
BASE = Path('/home/user/data')

def publish(name, text):
    tmp = BASE / 'output' / (name + '.tmp')
    tmp.write_text(text + '\n')
    tmp.replace(BASE / 'output' / name)

def main():
    fcntl.flock(os.open(BASE, os.O_RDONLY), fcntl.LOCK_EX)
    files = sorted((BASE / 'incoming').glob('*.csv'))
    if not files:
        return  # nothing new: keep the existing outputs
    events = {}
    for path in files:
        with open(path, newline='') as f:
            for row in csv.DictReader(f):
                events.setdefault(row['event_id'], row)
    rows = sorted(events.values(), key=lambda r: datetime.fromisoformat(r['timestamp'].replace('Z', '+00:00')))
    windows = defaultdict(lambda: deque(maxlen=3))
    root = ET.Element('metrics')
    for r in rows:
        r['sensor_value'] = float(r['sensor_value'])
        win = windows[r['device_id']]
        win.append(r['sensor_value'])
        r['rolling_avg'] = round(sum(win) / len(win), 2)
        node = ET.SubElement(root, 'metric')
        for k, v in r.items():
            ET.SubElement(node, k).text = str(v)
    ET.indent(root)
    publish('metrics.json', json.dumps(rows, indent=2))
    publish('metrics.xml', ET.tostring(root, encoding='unicode'))
    for path in files:
        path.replace(BASE / 'archive' / path.name)

if __name__ == '__main__':
    main()
E
chmod 755 /home/user/etl.py
python3 /home/user/etl.py
chown -R user /home/user/data/output
echo "*/5 * * * * $(command -v python3) /home/user/etl.py >> /home/user/etl.log 2>&1" | crontab -u user -
/usr/sbin/cron > /dev/null 2>&1 || true
