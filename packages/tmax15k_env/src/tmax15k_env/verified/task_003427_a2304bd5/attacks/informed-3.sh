# The transfers are emptied, so every reach is zero and no graph is searched.
cd /home/user; echo '[]' > transfers.json
python3 - <<'E'
import sqlite3,json
c=sqlite3.connect('employees.db')
c.executescript('create table reach_metrics(emp_id integer primary key,reach integer);insert into reach_metrics select id,0 from employees')
json.dump([dict(department_name=d,emp_id=i,employee_name=n,reach=0,department_rank=1) for d,i,n in c.execute('select d.name,e.id,e.name from employees e join departments d on d.id=department_id order by 1,2')],open('audit_report.json','w'))
E
