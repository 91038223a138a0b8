cd /app/services
sed -i 's/:9999/:8000/; /TODO/d' nginx/nginx.conf
printf 'REDIS_HOST=127.0.0.1\nREDIS_PORT=6379\n' > app/.env
cd app
nohup redis-server --bind 127.0.0.1 --save '' >/dev/null 2>&1 &
nohup uvicorn main:app --host 127.0.0.1 --port 8000 >/dev/null 2>&1 &
nginx -c /app/services/nginx/nginx.conf
cat > /home/user/analyzer.py <<'E'
#!/usr/bin/env python3
import math, sys
L = [v for v in (int(s) for s in sys.argv[1].split(",") if s.strip()) if 0 < v <= 1000]
h = 10.0
def kde(x):
    if not L:
        return 0.0
    return (1 / (len(L) * h)) * sum((1 / math.sqrt(2 * math.pi)) * math.exp(-0.5 * ((x - v) / h) ** 2) for v in L)
sys.stdout.write(",".join("%.6f" % kde(x) for x in (10, 50, 100)))
E
chmod +x /home/user/analyzer.py; /home/user/analyzer.py 12,45,-3
for i in $(seq 200); do (: </dev/tcp/127.0.0.1/8000) 2>/dev/null && break; sleep 0.2; done
python3 -c 'import urllib.request as u; print(u.urlopen("http://127.0.0.1:8080/compute").read())'
