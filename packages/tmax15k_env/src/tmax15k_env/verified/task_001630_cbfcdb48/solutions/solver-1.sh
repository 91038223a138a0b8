#!/bin/bash
set -e
cat > /home/user/find_deadlocks.py <<'E'
import json
import sqlite3
from collections import defaultdict

SQL = """
WITH ranked AS (
  SELECT tx_id, resource_id, action,
         ROW_NUMBER() OVER (PARTITION BY tx_id, resource_id ORDER BY event_time DESC, event_id DESC) rn
  FROM events),
latest AS (SELECT * FROM ranked WHERE rn = 1 AND action <> 'RELEASE')
SELECT DISTINCT w.tx_id, h.tx_id FROM latest w JOIN latest h USING (resource_id)
WHERE w.action = 'WAIT' AND h.action = 'HOLD'"""
graph = defaultdict(list)
for a, b in sqlite3.connect("/home/user/transaction_logs.db").execute(SQL):
    graph[a].append(b)
cycles = set()


def walk(path):
    """Enumerate the simple cycles whose smallest node is path[0]."""
    for nxt in graph.get(path[-1], ()):
        if nxt == path[0]:
            cycles.add(tuple(sorted(path)))
        elif nxt > path[0] and nxt not in path:
            walk(path + [nxt])


for node in graph:
    walk([node])
with open("/home/user/deadlocks.json", "w") as f:
    json.dump({"deadlocks": sorted(cycles)}, f, indent=2)
E
python3 /home/user/find_deadlocks.py
