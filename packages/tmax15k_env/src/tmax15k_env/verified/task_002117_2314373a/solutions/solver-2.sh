cd /app/services
sed -i 's/:9999/:8000/; /TODO/d' nginx/nginx.conf
printf 'REDIS_HOST=127.0.0.1\nREDIS_PORT=6379\n' > app/.env
nohup redis-server --bind 127.0.0.1 --port 6379 --dir /tmp >/dev/null 2>&1 &
cd app; nohup uvicorn main:app --host 127.0.0.1 --port 8000 >/dev/null 2>&1 &
nginx -c /app/services/nginx/nginx.conf >/dev/null 2>&1
cat > /home/user/analyzer.py <<'E'
#!/usr/bin/env python3
import math, sys
values = [v for v in (int(s) for s in sys.argv[1].split(",") if s.strip()) if 0 < v <= 1000]
h = 10.0
def kde(x):
    if not values:
        return 0.0
    return (1 / (len(values) * h)) * sum((1 / math.sqrt(2 * math.pi)) * math.exp(-0.5 * ((x - v) / h) ** 2) for v in values)
sys.stdout.write(",".join(f"{kde(x):.6f}" for x in (10, 50, 100)))
E
chmod +x /home/user/analyzer.py; /home/user/analyzer.py 12,45,-3
for i in $(seq 150); do curl -sf http://127.0.0.1:8080/compute && break; sleep 0.2; done
