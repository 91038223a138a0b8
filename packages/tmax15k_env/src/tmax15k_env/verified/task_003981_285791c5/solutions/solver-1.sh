#!/bin/bash
set -e
cat > /home/user/apply_fixes.py <<'E'
#!/usr/bin/env python3
import configparser

PATH = '/home/user/microservices/config.ini'
config = configparser.ConfigParser()
with open(PATH) as f:
    config.read_file(f)
if config['Emitter'].get('processor_port') != '8002':
    config['Emitter']['processor_port'] = '8002'
    with open(PATH, 'w') as f:
        config.write(f)
E
cat > /home/user/monitor.py <<'E'
#!/usr/bin/env python3
import http.client, json, sys, time, urllib.request

while True:
    try:
        with urllib.request.urlopen('http://127.0.0.1:8003/stats', timeout=2) as r:
            if json.load(r)['total_received'] >= 5:
                break
    except (OSError, http.client.HTTPException, ValueError, KeyError, TypeError) as e:
        print(f'poll failed: {e}', file=sys.stderr)
    time.sleep(1)
with open('/home/user/monitor_result.json', 'w') as f:
    json.dump({'status': 'success', 'count': 5}, f)
E
python3 /home/user/apply_fixes.py
cd /home/user/microservices
nohup socat TCP-LISTEN:9003,bind=127.0.0.1,fork,reuseaddr TCP:127.0.0.1:8003 > logs/socat.out 2>&1 &
nohup ./aggregator.py > logs/aggregator.out 2>&1 &
nohup ./processor.py > logs/processor.out 2>&1 &
for p in 8003 8002 9003; do
    for _ in $(seq 50); do (echo -n > /dev/tcp/127.0.0.1/$p) 2>/dev/null && break; sleep 0.2; done
done
nohup ./emitter.py > logs/emitter.out 2>&1 &
timeout 60 python3 /home/user/monitor.py
grep -m1 'SUCCESS' logs/aggregator.log | sed -E 's/.*Transaction ID: ([^ ]+) .*/\1/' > /home/user/first_transaction.txt
cat /home/user/first_transaction.txt /home/user/monitor_result.json
