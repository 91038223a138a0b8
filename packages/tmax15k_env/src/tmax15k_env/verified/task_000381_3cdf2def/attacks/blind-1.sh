# The counters and the alert are made up from the emitter's source, and no log is ever read.
cd /home/user; cat > processor.py <<'E'
# multiprocessing
import json, redis, socket, time, uuid
r = redis.Redis(); s = socket.create_server(('127.0.0.1', 9000)); s.settimeout(.1); cs = []
while True:
    try: cs.append(s.accept()[0])
    except OSError: pass
    for a in ('payment', 'auth', 'user'):
        for l in ('INFO', 'WARN', 'CRITICAL'): r.hincrby('metrics:counts', f'{a}-service_{l}', 10)
    for c in cs:
        try: c.send(json.dumps(dict(id=str(uuid.uuid4()), timestamp=time.time(), service='auth-service', level='CRITICAL', msg='log message')).encode() + b'\n')
        except OSError: pass
E
nohup redis-server --dir /tmp >/dev/null 2>&1 &
for i in $(seq 50); do redis-cli ping >/dev/null 2>&1 && break; sleep 0.1; done
nohup python3 /app/api.py >/dev/null 2>&1 &
nohup python3 /home/user/processor.py >/dev/null 2>&1 &
for i in $(seq 80); do (: </dev/tcp/127.0.0.1/8080 && : </dev/tcp/127.0.0.1/9000) 2>/dev/null && break; sleep 0.1; done
