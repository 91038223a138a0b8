cd /home/user
cat >process_logs.py <<'P'
import re,json
R=re.compile(r"\[(\d{4}-\d\d-\d\d \d\d:\d\d:\d\d)\] ERROR from (\d{1,3}(?:\.\d{1,3}){3}): User '([^']+)' failed to login \(Code: (\d+)\)")
L=open('/home/user/app_logs.txt').readlines()
V=[(m[1],m[2],m[3],int(m[4])) for l in L if (m:=R.fullmatch(l.strip()))];U=dict.fromkeys(V)
with open('/home/user/clean_logs.jsonl','w') as f:
    for r in U: print(json.dumps(dict(zip(('timestamp','ip_address','username','error_code'),r))),file=f)
with open('/home/user/processing_summary.json','w') as f: json.dump(dict(total_lines=len(L),valid_lines=len(V),unique_valid_lines=len(U)),f)
P
python3 process_logs.py; cat processing_summary.json
