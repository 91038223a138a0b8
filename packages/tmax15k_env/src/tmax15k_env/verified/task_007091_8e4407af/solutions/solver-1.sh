#!/bin/bash
set -euo pipefail
grep -v CROSS_JOIN_ERROR /home/user/network_edges.csv > /home/user/cleaned_edges.csv
cat > /home/user/shortest_path.py <<'EOF'
#!/usr/bin/env python3
import csv
from collections import defaultdict, deque


def min_hops(graph, source, target):
    distance, queue = {source: 0}, deque([source])
    while queue:
        node = queue.popleft()
        if node == target:
            return distance[node]
        for neighbour in graph[node]:
            if neighbour not in distance:
                distance[neighbour] = distance[node] + 1
                queue.append(neighbour)
    raise SystemExit(f"no path from {source} to {target}")


def main():
    graph = defaultdict(list)
    with open("/home/user/cleaned_edges.csv", newline="") as f:
        for row in csv.reader(f):
            if len(row) >= 2:
                graph[row[0].strip()].append(row[1].strip())
    hops = min_hops(graph, "NODE_001", "NODE_999")
    with open("/home/user/result.txt", "w") as f:
        f.write(f"{hops}\n")


if __name__ == "__main__":
    main()
EOF
chmod +x /home/user/shortest_path.py
/home/user/shortest_path.py
cat /home/user/result.txt
