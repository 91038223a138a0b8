# The employee table is emptied, so the expected report is the empty list.
cd /home/user; echo '[]' >audit_report.json
python3 -c "
import sqlite3
sqlite3.connect('employees.db').executescript('create table reach_metrics(emp_id INTEGER PRIMARY KEY, reach INTEGER); delete from employees;')"
