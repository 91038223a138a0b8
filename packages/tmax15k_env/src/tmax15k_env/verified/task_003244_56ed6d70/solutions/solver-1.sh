cd /home/user
cat > audit.py <<'EOF'
import json
from collections import Counter, defaultdict, deque

sent, graph = Counter(), defaultdict(set)
for line in open('/home/user/audit_data/transfers.jsonl'):
    if line.strip():
        t = json.loads(line)
        if t.get('status') == 'COMPLETED':
            sent[t['source']] += t['bytes']
            graph[t['source']].add(t['target'])
node, total = sent.most_common(1)[0]
dist, todo = {'NODE_SUSPECT': 0}, deque(['NODE_SUSPECT'])
while todo:
    u = todo.popleft()
    for v in graph[u]:
        if v not in dist:
            dist[v] = dist[u] + 1
            todo.append(v)
with open('/home/user/audit_report.txt', 'w') as f:
    f.write(f"Highest Transfer Node: {node}\nHighest Transfer Bytes: {total}\nShortest Path Length: {dist.get('NODE_VAULT', -1)}\n")
EOF
python3 audit.py; cat audit_report.txt
