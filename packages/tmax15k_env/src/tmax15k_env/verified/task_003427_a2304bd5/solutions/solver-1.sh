set -e
cd /home/user
cat > audit.py <<'X'
import json, sqlite3
from collections import defaultdict
db = sqlite3.connect('/home/user/employees.db')
db.row_factory = sqlite3.Row
ids = {r[0] for r in db.execute('SELECT id FROM employees')}
adj = defaultdict(set)
for t in json.load(open('/home/user/transfers.json')):
    adj[t['source_emp_id']].add(t['dest_emp_id'])
db.execute('DROP TABLE IF EXISTS reach_metrics')
db.execute('CREATE TABLE reach_metrics (emp_id INTEGER PRIMARY KEY, reach INTEGER)')
for e in ids:
    seen, todo = {e}, [e]
    while todo:
        new = adj[todo.pop()] - seen
        seen |= new
        todo += new
    db.execute('INSERT INTO reach_metrics VALUES (?, ?)', (e, len(seen & ids) - 1))
db.commit()
rows = db.execute('''SELECT * FROM (SELECT d.name department_name, e.id emp_id, e.name employee_name, r.reach,
  DENSE_RANK() OVER (PARTITION BY d.id ORDER BY r.reach DESC, e.id) department_rank
  FROM employees e JOIN departments d ON d.id = e.department_id JOIN reach_metrics r ON r.emp_id = e.id)
  WHERE department_rank <= 2 ORDER BY department_name, department_rank''')
json.dump([dict(r) for r in rows], open('/home/user/audit_report.json', 'w'), indent=2)
X
python3 audit.py
head -15 audit_report.json
