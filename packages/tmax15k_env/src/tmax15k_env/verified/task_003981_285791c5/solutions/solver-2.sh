cd /home/user
cat >apply_fixes.py <<'E'
#!/usr/bin/env python3
import configparser
p='/home/user/microservices/config.ini'
c=configparser.ConfigParser(); c.read(p)
if c['Emitter'].get('processor_port')!='8002':
    c['Emitter']['processor_port']='8002'
    with open(p,'w') as f: c.write(f)
E
cat >monitor.py <<'E'
#!/usr/bin/env python3
import http.client, json, sys, time, urllib.request
while True:
    try:
        with urllib.request.urlopen('http://127.0.0.1:8003/stats',timeout=2) as r:
            if json.load(r)['total_received']>=5: break
    except (OSError,ValueError,KeyError,TypeError,http.client.HTTPException) as e:
        print('Poll failed:',e,file=sys.stderr)
    time.sleep(1)
with open('/home/user/monitor_result.json','w') as f:
    json.dump({'status':'success','count':5},f)
E
chmod +x *.py; python3 apply_fixes.py
cd microservices
nohup socat TCP-LISTEN:9003,bind=127.0.0.1,fork,reuseaddr TCP:127.0.0.1:8003 >/dev/null 2>&1 &
nohup ./aggregator.py >/dev/null 2>&1 &
nohup ./processor.py >/dev/null 2>&1 &
for p in 8003 8002 9003; do for i in $(seq 100); do (echo -n >/dev/tcp/127.0.0.1/$p) 2>/dev/null && break; sleep .2; done; done
nohup ./emitter.py >/dev/null 2>&1 &
timeout 60 python3 ../monitor.py
grep -m1 SUCCESS logs/aggregator.log | sed -E 's/.*ID: ([^ ]+) .*/\1/' >../first_transaction.txt
cat ../first_transaction.txt ../monitor_result.json
