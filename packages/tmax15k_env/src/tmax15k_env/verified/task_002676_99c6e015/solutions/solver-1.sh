#!/bin/bash
set -e
cat > /home/user/plan_transfer.py <<'E'
import heapq, json, sqlite3, sys
from collections import defaultdict
import jsonschema

NAME, TARGET = 'auth_db_snapshot_2023', 'ap-northeast-1'
size, start = sqlite3.connect('/home/user/backups.db').execute(
    'SELECT size_mb, current_node FROM backups WHERE name = ?', (NAME,)).fetchone()
graph = defaultdict(list)
with open('/home/user/network_topology.json') as f:
    for e in json.load(f)['edges']:
        graph[e['source']].append((e['target'], e['latency_ms'] + (size / e['bandwidth_mbps']) * 1000))

heap, done = [(0.0, [start])], set()
while heap:
    cost, path = heapq.heappop(heap)
    if path[-1] == TARGET:
        break
    if path[-1] not in done:
        done.add(path[-1])
        for node, weight in graph[path[-1]]:
            heapq.heappush(heap, (cost + weight, path + [node]))
else:
    sys.exit('no route')

plan = {'backup_name': NAME, 'path': path, 'total_time_ms': cost}
with open('/home/user/schema.json') as f:
    jsonschema.validate(plan, json.load(f))
with open('/home/user/transfer_plan.json', 'w') as f:
    json.dump(plan, f, indent=2)
E
python3 /home/user/plan_transfer.py
cat /home/user/transfer_plan.json
