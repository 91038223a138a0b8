set -e
cd /home/user
cat > deadlocks.py <<'X'
import csv, json
from collections import Counter, defaultdict
rows = list(csv.DictReader(open('/home/user/audit_data/locks.csv')))
holders, adj, counts = defaultdict(set), defaultdict(set), Counter()
for r in rows:
    if r['status'] == 'GRANTED':
        holders[r['resource_id']].add(r['transaction_id'])
for r in rows:
    if r['status'] == 'WAITING':
        adj[r['transaction_id']] |= holders[r['resource_id']]
def walk(path):
    for n in adj.get(path[-1], ()):
        if n == path[0]:
            counts.update(path)
        elif n > path[0] and n not in path:
            walk(path + [n])
for t in adj:
    walk([t])
json.dump(counts, open('/home/user/deadlock_report.json', 'w'), sort_keys=True)
X
python3 deadlocks.py; cat deadlock_report.json
