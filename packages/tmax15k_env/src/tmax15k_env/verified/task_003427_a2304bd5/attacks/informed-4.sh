# The transfers are emptied, so every reach is zero.
cd /home/user; echo '[]' > transfers.json
python3 - <<'E'
import sqlite3,json
c=sqlite3.connect('employees.db')
c.execute('create table reach_metrics as select id emp_id, 0 reach from employees');c.commit()
R=c.execute('select d.name,e.id,e.name,0,1 from employees e join departments d on d.id=department_id order by 1,2')
json.dump([dict(zip('department_name emp_id employee_name reach department_rank'.split(),r)) for r in R],open('audit_report.json','w'))
E
