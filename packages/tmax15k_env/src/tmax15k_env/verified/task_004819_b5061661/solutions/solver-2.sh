#!/bin/bash
set -e
cd /home/user
cat > features.py <<'E'
import json, re
from collections import Counter, defaultdict

PAT = re.compile(r"(\S+) - User:\s*(\S+) performed Action:\s*(\S+) on Item:\s*(\S+?)\.?\s+Status:\s*(\w+)", re.I)
users = defaultdict(set)
for line in open("/home/user/raw_logs.txt"):
    m = PAT.search(line)
    if m and m[5].upper() == "SUCCESS":
        users[m[2].upper()].add((m[1], m[3].upper(), m[4].upper()))
out = {}
for user, recs in sorted(users.items()):
    n = Counter(r[1] for r in recs)
    out[user] = {"total_actions": len(recs), "unique_items": len({r[2] for r in recs}),
                 "most_frequent_action": min(n, key=lambda a: (-n[a], a))}
with open("/home/user/user_features.json", "w") as f:
    json.dump(out, f, indent=2)
E
python3 features.py; cat user_features.json
