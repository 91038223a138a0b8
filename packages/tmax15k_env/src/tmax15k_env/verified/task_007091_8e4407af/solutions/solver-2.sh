#!/bin/bash
set -euo pipefail
cat /home/user/network_edges.csv | grep -vF CROSS_JOIN_ERROR > /home/user/cleaned_edges.csv
cat > /home/user/shortest_path.py <<'EOF'
#!/usr/bin/env python3
"""Minimum number of directed hops from NODE_001 to NODE_999."""
import csv
from collections import defaultdict, deque


def min_hops(adjacency, source, target):
    dist = {source: 0}
    queue = deque([source])
    while queue:
        node = queue.popleft()
        if node == target:
            return dist[node]
        for nxt in adjacency[node]:
            if nxt not in dist:
                dist[nxt] = dist[node] + 1
                queue.append(nxt)
    raise SystemExit(f"No path from {source} to {target}")


def main():
    adjacency = defaultdict(list)
    with open("/home/user/cleaned_edges.csv", newline="") as f:
        for row in csv.reader(f):
            if len(row) >= 2:
                adjacency[row[0].strip()].append(row[1].strip())
    hops = min_hops(adjacency, "NODE_001", "NODE_999")
    with open("/home/user/result.txt", "w") as f:
        f.write(f"{hops}\n")


if __name__ == "__main__":
    main()
EOF
chmod +x /home/user/shortest_path.py
/home/user/shortest_path.py
