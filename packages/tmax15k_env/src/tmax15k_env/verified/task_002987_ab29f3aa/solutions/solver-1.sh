#!/bin/bash
set -e
cat > /home/user/fixed_query.sql <<'EOF'
WITH ranked AS (
    SELECT s1.name AS source, s2.name AS target, l.bandwidth,
           ROW_NUMBER() OVER (PARTITION BY l.source_id ORDER BY l.bandwidth DESC, s2.name ASC) AS rn
    FROM links l
    JOIN servers s1 ON s1.id = l.source_id
    JOIN servers s2 ON s2.id = l.target_id
)
SELECT source, target, bandwidth FROM ranked WHERE rn <= 2 ORDER BY source, rn;
EOF
sqlite3 -json /home/user/network.db < /home/user/fixed_query.sql > /home/user/graph.json
cat > /home/user/solve_path.py <<'EOF'
import heapq
import json
from collections import defaultdict

graph = defaultdict(list)
with open("/home/user/graph.json") as f:
    for e in json.load(f):
        if e["bandwidth"] > 0:
            graph[e["source"]].append((e["target"], 10000.0 / e["bandwidth"]))

heap, done = [(0.0, ["Start"])], set()
while heap:
    cost, path = heapq.heappop(heap)
    node = path[-1]
    if node == "End":
        break
    if node not in done:
        done.add(node)
        for target, weight in graph[node]:
            heapq.heappush(heap, (cost + weight, path + [target]))
else:
    raise SystemExit("no path from Start to End")
with open("/home/user/result.json", "w") as f:
    json.dump({"path": path, "cost": round(cost, 2)}, f, indent=2)
EOF
python3 /home/user/solve_path.py
