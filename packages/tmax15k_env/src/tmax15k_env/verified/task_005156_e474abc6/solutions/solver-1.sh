#!/bin/bash
set -e
sed -i 's/^REDIS_PORT=.*/REDIS_PORT=6379/; s/^REDIS_KEY=.*/REDIS_KEY=incoming_logs/' \
    /home/user/generator_config.env /home/user/flask_config.env
cat > /home/user/log_analyzer.py <<'EOF'
#!/usr/bin/env python3
import hashlib
import json
import sys


def main():
    seen = set()
    for line in sys.stdin:
        fields = line.strip().split(",")
        if len(fields) != 4:
            continue
        timestamp, level, service, message = fields
        if level in ("TRACE", "DEBUG"):
            continue
        digest = hashlib.sha256((service + message).encode()).hexdigest()
        if digest in seen:
            continue
        seen.add(digest)
        record = {"alert": level in ("ERROR", "FATAL"), "hash": digest, "service": service, "timestamp": timestamp}
        print(json.dumps(record, sort_keys=True, separators=(",", ":")))


if __name__ == "__main__":
    main()
EOF
chmod +x /home/user/log_analyzer.py
# Nothing is running yet, so start the three services of start_services.sh,
# waiting for Redis first (the generator exits silently without it).
service redis-server start > /tmp/redis_start.log 2>&1 < /dev/null || true
for i in $(seq 100); do redis-cli ping > /dev/null 2>&1 && break; sleep 0.2; done
nohup python3 /app/log_generator.py > /tmp/log_generator.log 2>&1 < /dev/null &
nohup python3 /app/flask_app.py > /tmp/flask_app.log 2>&1 < /dev/null &
for i in $(seq 100); do curl -s http://127.0.0.1:5000/logs | grep '"' && exit 0; sleep 0.3; done
exit 1
