cat > /home/user/lineage.py <<'E'
import csv, heapq, json
from collections import defaultdict
g = defaultdict(list)
with open('/home/user/dependencies.csv') as f:
    for r in csv.DictReader(f):
        g[r['Child']].append((r['Parent'], int(r['Processing_Time'])))
dist, heap = {}, [(0, 'Omega')]
while heap:
    d, n = heapq.heappop(heap)
    if n not in dist:
        dist[n] = d
        for p, w in g[n]:
            heapq.heappush(heap, (d + w, p))
def ancestors(n, seen):
    for p, _ in g[n]:
        if p not in seen:
            seen.add(p)
            ancestors(p, seen)
    return seen
with open('/home/user/report.json', 'w') as f:
    json.dump({'shortest_time': dist.get('Alpha'), 'ancestors': sorted(ancestors('Omega', set()) - {'Omega'})}, f)
E
python3 /home/user/lineage.py; cat /home/user/report.json
