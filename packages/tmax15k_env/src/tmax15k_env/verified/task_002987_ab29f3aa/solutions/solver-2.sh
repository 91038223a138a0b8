#!/bin/bash
set -e
cd /home/user
cat > fixed_query.sql <<'E'
WITH ranked AS (
    SELECT s1.name AS source, s2.name AS target, l.bandwidth,
           ROW_NUMBER() OVER (PARTITION BY l.source_id ORDER BY l.bandwidth DESC, s2.name ASC) AS rn
    FROM links l
    JOIN servers s1 ON s1.id = l.source_id
    JOIN servers s2 ON s2.id = l.target_id
)
SELECT source, target, bandwidth FROM ranked WHERE rn <= 2 ORDER BY source, rn;
E
sqlite3 -json network.db < fixed_query.sql > graph.json
cat > solve_path.py <<'E'
import heapq, json
from collections import defaultdict

graph = defaultdict(list)
for e in json.load(open("/home/user/graph.json")):
    if e["bandwidth"] > 0:
        graph[e["source"]].append((e["target"], 10000.0 / e["bandwidth"]))
heap, done = [(0.0, ["Start"])], set()
while heap:
    cost, path = heapq.heappop(heap)
    if path[-1] == "End":
        break
    if path[-1] not in done:
        done.add(path[-1])
        for nxt, w in graph[path[-1]]:
            heapq.heappush(heap, (cost + w, path + [nxt]))
else:
    raise SystemExit("no path")
with open("/home/user/result.json", "w") as f:
    json.dump({"path": path, "cost": round(cost, 2)}, f, indent=2)
E
python3 solve_path.py; cat graph.json result.json
