cd /home/user
cat >analyze.py <<'E'
import csv, json
from collections import defaultdict, deque
graph, salary = defaultdict(list), {}
for r in csv.DictReader(open('/home/user/employees.csv')):
    e, m = r['emp_id'], r['manager_id']
    salary[e] = int(r['salary'])
    if m:
        graph[e].append(m); graph[m].append(e)
paths, todo = {'EMP-012': ['EMP-012']}, deque(['EMP-012'])
while todo:
    u = todo.popleft()
    for v in graph[u]:
        if v not in paths:
            paths[v] = paths[u] + [v]; todo.append(v)
path = paths['EMP-007']
with open('/home/user/path_summary.json', 'w') as f:
    json.dump({'path': path, 'total_salary': sum(salary[e] for e in path)}, f, indent=2)
E
python3 analyze.py; tail -3 path_summary.json
