cat >/home/user/find_deadlocks.py <<'P'
import json
import sqlite3
from collections import defaultdict

rows = sqlite3.connect('/home/user/transaction_logs.db').execute('''
SELECT tx_id, resource_id, action FROM (
  SELECT *, ROW_NUMBER() OVER (PARTITION BY tx_id, resource_id
                               ORDER BY event_time DESC, event_id DESC) AS rn FROM events)
WHERE rn = 1 AND action != 'RELEASE' ''').fetchall()
holders, graph = defaultdict(set), defaultdict(set)
for tx, res, action in rows:
    if action == 'HOLD':
        holders[res].add(tx)
for tx, res, action in rows:
    if action == 'WAIT':
        graph[tx] |= holders[res]
cycles = set()
for start in sorted(graph):
    stack = [(start,)]
    while stack:
        path = stack.pop()
        for nxt in graph.get(path[-1], ()):
            if nxt == start:
                cycles.add(tuple(sorted(path)))
            elif nxt > start and nxt not in path:
                stack.append(path + (nxt,))
with open('/home/user/deadlocks.json', 'w') as f:
    json.dump({'deadlocks': sorted(cycles)}, f)
P
python3 /home/user/find_deadlocks.py; cat /home/user/deadlocks.json
