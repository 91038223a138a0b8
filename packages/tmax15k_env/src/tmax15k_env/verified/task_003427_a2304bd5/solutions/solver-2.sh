cd /home/user
cat >audit.py <<'P'
import sqlite3, json, collections
db = sqlite3.connect('/home/user/employees.db'); db.row_factory = sqlite3.Row
g = collections.defaultdict(set)
for t in json.load(open('/home/user/transfers.json')): g[t['source_emp_id']].add(t['dest_emp_id'])
db.execute('CREATE TABLE IF NOT EXISTS reach_metrics (emp_id INTEGER PRIMARY KEY, reach INTEGER)')
for (e,) in db.execute('SELECT id FROM employees').fetchall():
    seen, todo = {e}, [e]
    while todo:
        new = g[todo.pop()] - seen; seen |= new; todo += new
    db.execute('INSERT OR REPLACE INTO reach_metrics VALUES (?,?)', (e, len(seen) - 1))
db.commit()
rows = db.execute('''SELECT * FROM (SELECT d.name department_name, emp_id, e.name employee_name, reach,
 DENSE_RANK() OVER (PARTITION BY d.id ORDER BY reach DESC, emp_id) department_rank
 FROM employees e JOIN departments d ON d.id=e.department_id JOIN reach_metrics ON emp_id=e.id)
 WHERE department_rank<=2 ORDER BY department_name, department_rank''')
json.dump([dict(r) for r in rows], open('/home/user/audit_report.json', 'w'), indent=2)
P
python3 audit.py; tail -8 audit_report.json
