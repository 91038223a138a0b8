cd /home/user
cat > analyze.py <<'E'
import csv
import json
from collections import defaultdict, deque

START, END = 'EMP-012', 'EMP-007'
graph, salary = defaultdict(list), {}
with open('/home/user/employees.csv', newline='') as f:
    for row in csv.DictReader(f):
        emp, boss = row['emp_id'], row['manager_id']
        salary[emp] = float(row['salary'])
        if boss:
            graph[emp].append(boss)
            graph[boss].append(emp)
paths, queue = {START: [START]}, deque([START])
while queue:
    node = queue.popleft()
    for other in graph[node]:
        if other not in paths:
            paths[other] = paths[node] + [other]
            queue.append(other)
path = paths.get(END, [])
total = sum(salary[e] for e in path)
with open('/home/user/path_summary.json', 'w') as f:
    json.dump({'path': path, 'total_salary': int(total) if total == int(total) else total}, f, indent=2)
E
python3 analyze.py; cat path_summary.json
