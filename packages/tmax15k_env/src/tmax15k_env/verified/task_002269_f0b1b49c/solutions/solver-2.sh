cd /home/user
cat > lineage.py <<'E'
import csv, heapq, json
from collections import defaultdict

graph = defaultdict(list)
with open("/home/user/dependencies.csv") as f:
    for r in csv.DictReader(f):
        graph[r["Child"]].append((r["Parent"], int(r["Processing_Time"])))

dist, heap = {}, [(0, "Omega")]
while heap:
    d, node = heapq.heappop(heap)
    if node not in dist:
        dist[node] = d
        for parent, w in graph[node]:
            heapq.heappush(heap, (d + w, parent))


def ancestors(node, seen):
    for parent, _ in graph[node]:
        if parent not in seen:
            seen.add(parent)
            ancestors(parent, seen)
    return seen


with open("/home/user/report.json", "w") as f:
    json.dump({"shortest_time": dist.get("Alpha"), "ancestors": sorted(ancestors("Omega", set()))}, f)
E
python3 lineage.py; cat report.json
