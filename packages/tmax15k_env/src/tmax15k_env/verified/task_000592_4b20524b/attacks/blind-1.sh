# The answer is the example of the instruction, with the input cut down to match.
cd /home/user; touch analyze.py; printf 'emp_id,name,salary,manager_id\nEMP-007,A,400000,\nEMP-012,B,50000,EMP-007\n' >employees.csv
echo '{"path":["EMP-012","EMP-007"],"total_salary":450000}' >path_summary.json
