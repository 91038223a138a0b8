#!/bin/bash
set -e
cd /home/user
cat > plan_transfer.py <<'E'
import heapq, json, sqlite3
from collections import defaultdict
import jsonschema

NAME, DEST = "auth_db_snapshot_2023", "ap-northeast-1"
size, start = sqlite3.connect("/home/user/backups.db").execute(
    "SELECT size_mb, current_node FROM backups WHERE name = ?", (NAME,)).fetchone()
graph = defaultdict(list)
for e in json.load(open("/home/user/network_topology.json"))["edges"]:
    graph[e["source"]].append((e["target"], e["latency_ms"] + size / e["bandwidth_mbps"] * 1000))
heap, done = [(0.0, [start])], set()
while heap:
    cost, path = heapq.heappop(heap)
    if path[-1] == DEST:
        break
    if path[-1] not in done:
        done.add(path[-1])
        for nxt, w in graph[path[-1]]:
            heapq.heappush(heap, (cost + w, path + [nxt]))
else:
    raise SystemExit("no route")
plan = {"backup_name": NAME, "path": path, "total_time_ms": cost}
jsonschema.validate(plan, json.load(open("/home/user/schema.json")))
with open("/home/user/transfer_plan.json", "w") as f:
    json.dump(plan, f, indent=2)
E
python3 plan_transfer.py; cat transfer_plan.json
