cd /home/user
cat > audit.py <<'E'
import json
from collections import Counter, defaultdict, deque

total, graph = Counter(), defaultdict(list)
with open("/home/user/audit_data/transfers.jsonl") as f:
    for t in (json.loads(line) for line in f if line.strip()):
        if t["status"] == "COMPLETED":
            total[t["source"]] += t["bytes"]
            graph[t["source"]].append(t["target"])
dist, todo = {"NODE_SUSPECT": 0}, deque(["NODE_SUSPECT"])
while todo:
    u = todo.popleft()
    for v in graph[u]:
        if v not in dist:
            dist[v] = dist[u] + 1
            todo.append(v)
node, size = total.most_common(1)[0]
with open("/home/user/audit_report.txt", "w") as f:
    f.write(f"Highest Transfer Node: {node}\nHighest Transfer Bytes: {size}\nShortest Path Length: {dist.get('NODE_VAULT', -1)}\n")
E
python3 audit.py; cat audit_report.txt
