cd /home/user
sed -i 's/^REDIS_PORT=.*/REDIS_PORT=6379/; s/^REDIS_KEY=.*/REDIS_KEY=incoming_logs/' generator_config.env flask_config.env
cat > log_analyzer.py <<'X'
#!/usr/bin/env python3
import hashlib, json, sys
done = set()
for row in sys.stdin:
    f = row.strip().split(',')
    if len(f) == 4 and f[1] not in ('TRACE', 'DEBUG'):
        digest = hashlib.sha256((f[2] + f[3]).encode()).hexdigest()
        if digest not in done:
            done.add(digest)
            print(json.dumps(dict(alert=f[1] in ('ERROR', 'FATAL'), hash=digest, service=f[2], timestamp=f[0]), separators=(',', ':')))
X
chmod +x log_analyzer.py
redis-cli ping > /dev/null 2>&1 || redis-server --daemonize yes --bind 127.0.0.1 --dir /tmp > /dev/null
for i in $(seq 50); do redis-cli ping > /dev/null 2>&1 && break; sleep 0.2; done
/app/start_services.sh > /tmp/services.log 2>&1
for i in $(seq 60); do curl -s http://127.0.0.1:5000/logs | grep , && break; sleep 0.5; done
echo t,ERROR,s,m | ./log_analyzer.py
