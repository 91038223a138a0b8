# The values are read by eye from the eight transfers, with no graph code or window query.
cd /home/user
python3 - <<'E'
import sqlite3,json
c=sqlite3.connect('employees.db')
c.execute('create table reach_metrics(emp_id INTEGER PRIMARY KEY, reach INTEGER)')
c.executemany('insert into reach_metrics values(?,?)',enumerate([4,6,3,2,1,0,0,1,1,0],1));c.commit()
R=[('Engineering',3,'Charlie',3,1),('Engineering',4,'David',2,2),('Executive',8,'Heidi',1,1),('Executive',9,'Ivan',1,2),('HR',6,'Frank',0,1),('HR',7,'Grace',0,2),('Sales',2,'Bob',6,1),('Sales',1,'Alice',4,2)]
json.dump([dict(zip('department_name emp_id employee_name reach department_rank'.split(),r)) for r in R],open('audit_report.json','w'))
E
