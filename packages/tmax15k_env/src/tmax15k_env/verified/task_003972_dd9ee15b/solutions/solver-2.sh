cd /home/user
cat > process_logs.py <<'E'
import csv, difflib, re
from collections import Counter
from datetime import datetime

REFERENCE = "CRITICAL: Disk failure detected in /dev/sda1"
counts = Counter()
with open("/home/user/system_logs.csv", newline="") as f:
    for r in csv.DictReader(f):
        message = r["message"].strip()
        if re.match(r"^CRITICAL: .*", message) and difflib.SequenceMatcher(None, message, REFERENCE).ratio() >= 0.60:
            counts[datetime.fromisoformat(r["timestamp"].replace("Z", "+00:00")).strftime("%Y-%m-%dT%H:00:00Z")] += 1
with open("/home/user/critical_hourly_summary.csv", "w", newline="") as f:
    csv.writer(f, lineterminator="\n").writerows([("hour_timestamp", "event_count"), *sorted(counts.items())])
E
python3 process_logs.py; cat critical*
