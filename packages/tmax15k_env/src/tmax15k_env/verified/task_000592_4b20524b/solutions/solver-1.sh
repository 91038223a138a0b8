cd /home/user
cat >analyze.py <<'P'
import csv,json,collections
rows={r['emp_id']:r for r in csv.DictReader(open('/home/user/employees.csv'))}
g=collections.defaultdict(list)
for e,r in rows.items():
    if r['manager_id']: g[e].append(r['manager_id']);g[r['manager_id']].append(e)
paths={'EMP-012':['EMP-012']};q=collections.deque(paths)
while q:
    a=q.popleft()
    for b in g[a]:
        if b not in paths: paths[b]=paths[a]+[b];q.append(b)
p=paths['EMP-007']
with open('/home/user/path_summary.json','w') as f: json.dump(dict(path=p,total_salary=sum(int(rows[e]['salary']) for e in p)),f,indent=2)
P
python3 analyze.py; cat path_summary.json
