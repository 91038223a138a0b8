#!/bin/bash
set -euo pipefail
cat > /home/user/analyze_logs.py <<'EOF'
#!/usr/bin/env python3
import json
import re
from collections import Counter
from datetime import datetime, timedelta

MALFORMED = re.compile(r"\\u(?![0-9a-fA-F]{4})")
FMT = "%Y-%m-%dT%H"

counts = Counter()
with open("/home/user/server_logs.jsonl", encoding="utf-8") as f:
    for line in f:
        if line.strip() and not MALFORMED.search(line):
            counts[datetime.strptime(json.loads(line)["timestamp"][:13], FMT)] += 1

hours = sorted(counts)
with open("/home/user/anomalies.csv", "w") as out:
    out.write("hour,count,rolling_avg\n")
    for hour in hours:
        before = (hour - timedelta(hours=k) for k in (1, 2, 3))
        window = [counts[h] for h in before if h >= hours[0]]
        avg = sum(window) / len(window) if window else 0.0
        if counts[hour] >= 10 and counts[hour] > 2.0 * avg:
            out.write(f"{hour.strftime(FMT)},{counts[hour]},{avg:.1f}\n")
EOF
python3 /home/user/analyze_logs.py
cat /home/user/anomalies.csv
