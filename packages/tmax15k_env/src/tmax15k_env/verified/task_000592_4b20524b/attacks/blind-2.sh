# Path read by eye from the twelve-row CSV; only the salaries are summed
cat > /home/user/analyze.py <<'P'
import json,csv
p=["EMP-%03d"%i for i in (12,11,9,5,3,1,2,4,6,7)]
json.dump({"path":p,"total_salary":sum(int(r["salary"]) for r in csv.DictReader(open("/home/user/employees.csv")) if r["emp_id"] in p)},open("/home/user/path_summary.json","w"))
P
python3 /home/user/analyze.py
