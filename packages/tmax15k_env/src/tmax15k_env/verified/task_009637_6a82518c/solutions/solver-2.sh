#!/bin/bash
set -e
cd /home/user
cat > connectors.py <<'E'
import csv
from collections import defaultdict
from itertools import combinations

emps = {int(r["id"]): r for r in csv.DictReader(open("/home/user/employees.csv"))}
adj = defaultdict(set)
for r in csv.DictReader(open("/home/user/collaborations.csv")):
    a, b = int(r["emp_id_1"]), int(r["emp_id_2"])
    if a != b:
        adj[a].add(b)
        adj[b].add(a)
best = {}
for y, e in sorted(emps.items()):
    score = sum(emps[x]["department"] != emps[z]["department"] and z not in adj[x] for x, z in combinations(adj[y], 2))
    dept = e["department"]
    if dept not in best or score > best[dept][3]:
        best[dept] = (dept, y, e["name"], score)
with open("/home/user/top_connectors.csv", "w", newline="") as f:
    w = csv.writer(f, lineterminator="\n")
    w.writerow(["department", "employee_id", "name", "bridge_score"])
    w.writerows(sorted(best.values()))
E
python3 connectors.py; cat top_connectors.csv
