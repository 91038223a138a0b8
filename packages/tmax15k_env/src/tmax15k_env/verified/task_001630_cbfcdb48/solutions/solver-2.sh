#!/bin/bash
set -e
cd /home/user
cat > /home/user/find_deadlocks.py <<'E'
import json, sqlite3
from collections import defaultdict

rows = sqlite3.connect('/home/user/transaction_logs.db').execute('''
    SELECT tx_id, resource_id, action FROM (
        SELECT *, ROW_NUMBER() OVER (PARTITION BY tx_id, resource_id ORDER BY event_time DESC, event_id DESC) AS rn
        FROM events) WHERE rn = 1 AND action <> 'RELEASE' ''').fetchall()
holders, graph = defaultdict(set), defaultdict(set)
for tx, res, action in rows:
    if action == 'HOLD':
        holders[res].add(tx)
for tx, res, action in rows:
    if action == 'WAIT':
        graph[tx] |= holders[res]

def cycles(path):
    """Simple cycles whose smallest node is path[0]."""
    for nxt in graph.get(path[-1], ()):
        if nxt == path[0]:
            yield tuple(sorted(path))
        elif nxt > path[0] and nxt not in path:
            yield from cycles(path + [nxt])

with open('/home/user/deadlocks.json', 'w') as f:
    json.dump({'deadlocks': sorted({c for n in graph for c in cycles([n])})}, f, indent=2)
E
python3 /home/user/find_deadlocks.py
