#!/bin/bash
set -e
cd /home/user
cat > /home/user/find_cycles.py <<'E'
import csv, json

graph = {}
with open('/home/user/wait_graph.csv', newline='') as f:
    for r in csv.DictReader(f):
        if float(r['wait_time_ms']) > 100:
            graph.setdefault(r['waiter_tx'], set()).add(r['holder_tx'])
cycles = sorted([a, b, c] for a in graph for b in graph[a] for c in graph.get(b, ())
                if a < b and a < c and b != c and a in graph.get(c, ()))
with open('/home/user/top_deadlocks.json', 'w') as f:
    json.dump(cycles[:3], f, indent=2)
E
python3 /home/user/find_cycles.py
