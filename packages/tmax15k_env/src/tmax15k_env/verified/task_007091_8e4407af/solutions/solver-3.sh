cd /home/user
cat network_edges.csv | grep -v CROSS_JOIN_ERROR > cleaned_edges.csv
cat > shortest_path.py <<'S'
#!/usr/bin/env python3
import csv
from collections import defaultdict, deque
adj = defaultdict(list)
with open("/home/user/cleaned_edges.csv", newline="") as f:
    for row in csv.reader(f):
        if len(row) >= 2:
            adj[row[0].strip()].append(row[1].strip())
dist = {"NODE_001": 0}
queue = deque(dist)
while queue:
    u = queue.popleft()
    for v in adj[u]:
        if v not in dist:
            dist[v] = dist[u] + 1
            queue.append(v)
with open("/home/user/result.txt", "w") as f:
    print(dist.get("NODE_999", -1), file=f)
S
chmod +x shortest_path.py; ./shortest_path.py
