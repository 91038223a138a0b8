cd /home/user
cat > process_logs.py <<'EOF'
import csv, difflib, re
from collections import Counter
from datetime import datetime

REFERENCE = "CRITICAL: Disk failure detected in /dev/sda1"
counts = Counter()
with open('/home/user/system_logs.csv', newline='') as f:
    for row in csv.DictReader(f):
        message = row['message'].strip()
        if re.match(r'^CRITICAL: .*', message) and difflib.SequenceMatcher(None, message, REFERENCE).ratio() >= 0.60:
            counts[datetime.fromisoformat(row['timestamp'].replace('Z', '+00:00')).strftime('%Y-%m-%dT%H:00:00Z')] += 1
with open('/home/user/critical_hourly_summary.csv', 'w', newline='') as f:
    w = csv.writer(f, lineterminator='\n')
    w.writerow(['hour_timestamp', 'event_count'])
    w.writerows(sorted(counts.items()))
EOF
python3 process_logs.py; cat critical*
