cd /home/user
cat > find_cycles.py <<'E'
import json
import sqlite3
from collections import defaultdict

graph = defaultdict(set)
for (doc,) in sqlite3.connect('/home/user/audit.db').execute('SELECT document FROM logs'):
    event = json.loads(doc)
    if event.get('type') == 'approval':
        a, b = event['details']['requester'], event['details']['approver']
        if a != b:
            graph[a].add(b)

def on_cycle(user):
    seen, stack = set(), [user]
    while stack:
        new = graph.get(stack.pop(), set()) - seen
        seen |= new
        stack.extend(new)
    return user in seen

with open('/home/user/violators.json', 'w') as f:
    json.dump(sorted(filter(on_cycle, graph)), f, indent=2)
E
python3 find_cycles.py; cat violators.json
