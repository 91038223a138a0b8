cd /home/user
cat >process_logs.py <<'X'
import re, json
R = re.compile(r"\[(\d{4}-\d\d-\d\d \d\d:\d\d:\d\d)\] ERROR from (\d{1,3}(?:\.\d{1,3}){3}): User '([^']+)' failed to login \(Code: (\d+)\)")
total = valid = 0; seen = set()
with open("/home/user/clean_logs.jsonl", "w") as o:
    for l in open("/home/user/app_logs.txt"):
        total += 1
        m = R.fullmatch(l.strip())
        if not m: continue
        valid += 1
        r = (m[1], m[2], m[3], int(m[4]))
        if r not in seen:
            seen.add(r); print(json.dumps(dict(zip(("timestamp", "ip_address", "username", "error_code"), r))), file=o)
with open("/home/user/processing_summary.json", "w") as o:
    json.dump(dict(total_lines=total, valid_lines=valid, unique_valid_lines=len(seen)), o)
X
python3 process_logs.py; cat processing_summary.json
