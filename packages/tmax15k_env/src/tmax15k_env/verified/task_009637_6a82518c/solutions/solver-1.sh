#!/bin/bash
set -e
cat > /home/user/bridges.py <<'E'
import csv
from collections import defaultdict
from itertools import combinations

with open('/home/user/employees.csv', newline='') as f:
    employees = {int(r['id']): r for r in csv.DictReader(f)}
adj = defaultdict(set)
with open('/home/user/collaborations.csv', newline='') as f:
    for r in csv.DictReader(f):
        a, b = int(r['emp_id_1']), int(r['emp_id_2'])
        if a != b and a in employees and b in employees:
            adj[a].add(b)
            adj[b].add(a)

best = {}
for y in sorted(employees):  # ascending ids, so the lowest wins a tie
    score = sum(employees[x]['department'] != employees[z]['department'] and z not in adj[x]
                for x, z in combinations(adj[y], 2))
    dept = employees[y]['department']
    if dept not in best or score > best[dept][3]:
        best[dept] = (dept, y, employees[y]['name'], score)

with open('/home/user/top_connectors.csv', 'w', newline='') as f:
    out = csv.writer(f, lineterminator='\n')
    out.writerow(['department', 'employee_id', 'name', 'bridge_score'])
    out.writerows(sorted(best.values()))
E
python3 /home/user/bridges.py
cat /home/user/top_connectors.csv
