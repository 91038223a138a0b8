cd /home/user
cat > server.py <<'E'
import json
import re
from collections import deque
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        if self.path.split("?")[0] != "/stats":
            return self.send_error(404)
        last, latest = deque(maxlen=3), {}
        with open("/app/logs/events.log") as f:
            for line in f:
                m = re.match(r"\S+ \| (\w+) \| latency=(\d+)ms \|", line)
                if m:
                    last.append(int(m[2]))
                    latest[m[1]] = line.rstrip("\r\n")
        body = json.dumps({"rolling_avg_3": sum(last) / len(last) if last else 0.0, "latest_by_level": latest}).encode()
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)


ThreadingHTTPServer(("127.0.0.1", 8080), Handler).serve_forever()
E
nohup python3 server.py >/dev/null 2>&1 &
grep -q ':1F40 00000000:0000 0A' /proc/net/tcp || nginx >/dev/null 2>&1
for i in $(seq 100); do grep -q ':1F90 00000000:0000 0A' /proc/net/tcp && break; sleep 0.1; done
python3 -c 'import urllib.request as u; print(u.urlopen("http://127.0.0.1:8000/api/stats").read())'
