cd /home/user
cat >apply_fixes.py <<'P'
import re
PATH = '/home/user/microservices/config.ini'
with open(PATH, newline='') as f:
    lines = f.readlines()
out, section = [], None
for line in lines:
    m = re.match(r'\s*\[(.+?)\]', line)
    if m:
        section = m.group(1)
    elif section == 'Emitter':
        line = re.sub(r'^(\s*processor_port\s*[=:][ \t]*)[^\r\n]*', r'\g<1>8002', line)
    out.append(line)
if out != lines:
    with open(PATH, 'w', newline='') as f:
        f.writelines(out)
P
cat >monitor.py <<'P'
import http.client
import json
import time
import urllib.request
while True:
    try:
        with urllib.request.urlopen('http://127.0.0.1:8003/stats', timeout=2) as r:
            if json.load(r)['total_received'] >= 5:
                break
    except (OSError, http.client.HTTPException, ValueError, KeyError, TypeError) as e:
        print('Poll failed:', e)
    time.sleep(1)
with open('/home/user/monitor_result.json', 'w') as f:
    json.dump({'status': 'success', 'count': 5}, f)
P
python3 apply_fixes.py
cd microservices
nohup socat TCP-LISTEN:9003,bind=127.0.0.1,fork,reuseaddr TCP:127.0.0.1:8003 >/dev/null 2>&1 &
nohup ./aggregator.py >/dev/null 2>&1 &
nohup ./processor.py >/dev/null 2>&1 &
for p in 8003 8002 9003; do for i in $(seq 100); do (: </dev/tcp/127.0.0.1/$p) 2>/dev/null && break; sleep .2; done; done
nohup ./emitter.py >/dev/null 2>&1 &
timeout 60 python3 ../monitor.py
grep -m1 SUCCESS logs/aggregator.log | grep -oE '[0-9a-f-]{36}' >../first_transaction.txt
cat ../first_transaction.txt ../monitor_result.json
