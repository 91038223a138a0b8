cd /home/user
cat > stats_server.py <<'E'
import json, re
from collections import deque
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        if self.path.split("?")[0] != "/stats":
            return self.send_error(404)
        last, latest = deque(maxlen=3), {}
        with open("/app/logs/events.log", errors="replace") as f:
            for line in f:
                m = re.match(r"\S+ \| (\w+) \| latency=([0-9]+)ms \|", line)
                if m:
                    last.append(int(m[2]))
                    latest[m[1]] = line.rstrip("\r\n")
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps({"rolling_avg_3": sum(last) / len(last) if last else 0.0, "latest_by_level": latest}).encode())
ThreadingHTTPServer(("127.0.0.1", 8080), Handler).serve_forever()
E
nohup python3 stats_server.py >/dev/null 2>&1 &
# The configured proxy is started if it is not running yet.
(: </dev/tcp/127.0.0.1/8000) 2>/dev/null || nginx
for i in $(seq 100); do (: </dev/tcp/127.0.0.1/8080) 2>/dev/null && break; sleep 0.1; done
python3 -c 'import urllib.request as u;print(u.urlopen("http://127.0.0.1:8000/api/stats").read())'
