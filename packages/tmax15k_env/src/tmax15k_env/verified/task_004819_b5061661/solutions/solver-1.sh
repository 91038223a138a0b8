#!/bin/bash
set -e
cd /home/user
cat > /home/user/extract_features.py <<'E'
import json, re
from collections import Counter, defaultdict

LINE = re.compile(r"(\S+) - User: (\S+) performed Action: (\S+) on Item: (\S+?)\.? Status: (\w+)", re.I)
users = defaultdict(set)
with open("/home/user/raw_logs.txt") as f:
    for line in f:
        m = LINE.search(line)
        if m and m[5].upper() == "SUCCESS":
            users[m[2].upper()].add((m[1], m[3].upper(), m[4].upper()))
features = {}
for user, records in sorted(users.items()):
    actions = Counter(r[1] for r in records)
    features[user] = {"total_actions": len(records), "unique_items": len({r[2] for r in records}),
                      "most_frequent_action": min(actions, key=lambda a: (-actions[a], a))}
with open("/home/user/user_features.json", "w") as f:
    json.dump(features, f, indent=2)
E
python3 /home/user/extract_features.py; cat user_features.json
