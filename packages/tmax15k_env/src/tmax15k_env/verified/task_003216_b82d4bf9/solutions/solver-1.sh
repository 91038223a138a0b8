#!/bin/bash
set -e
mkdir -p /home/user/telemetry/{logs,config}
ln -sfn /home/user/telemetry/logs /home/user/active_logs
cd /home/user/telemetry
echo '{"PROXY_PORT": 8080, "APP_1_PORT": 8081, "APP_2_PORT": 8082, "MONITOR_PORT": 9090, "AUTH_TOKEN": "SecretMonitor77", "THRESHOLD": 4}' > config/config.json
cat > services.py <<'E'
import http.client
import json
import re
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

CFG = json.load(open("/home/user/telemetry/config/config.json"))
LOG = "/home/user/active_logs/proxy_access.log"
HOP = {"connection", "keep-alive", "transfer-encoding", "te", "trailer", "upgrade", "host", "content-length", "server", "date"}


class Base(BaseHTTPRequestHandler):
    def reply(self, status, body, headers=(("Content-Type", "application/json"),)):
        self.send_response(status)
        for k, v in headers:
            self.send_header(k, v)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)


class Proxy(Base):
    def forward(self):
        m = re.fullmatch(r"/app([12])(?:/|(?=\?)|$)(.*)", self.path)
        if not m:
            return 404, b"Not Found\n", []
        conn = http.client.HTTPConnection("localhost", CFG[f"APP_{m[1]}_PORT"], timeout=15)
        try:
            conn.request("GET", "/" + m[2], headers={k: v for k, v in self.headers.items() if k.lower() not in HOP})
            r = conn.getresponse()
            return r.status, r.read(), [h for h in r.getheaders() if h[0].lower() not in HOP]
        except (OSError, http.client.HTTPException):
            return 502, b"Bad Gateway\n", []
        finally:
            conn.close()

    def do_GET(self):
        status, body, headers = self.forward()
        with open(LOG, "a") as f:
            f.write(f"{self.requestline} {status}\n")
        self.reply(status, body, headers)


class Monitor(Base):
    def do_GET(self):
        if self.path.split("?")[0] != "/health":
            return self.reply(404, b'{"error": "Not Found"}')
        if self.headers.get("Authorization") != "Bearer " + CFG["AUTH_TOKEN"]:
            return self.reply(401, b'{"error": "Unauthorized"}')
        try:
            with open(LOG) as f:
                errors = sum(bool(re.search(r"\b5\d\d\s*$", line)) for line in f)
        except FileNotFoundError:
            errors = 0
        status, text = (503, "CRITICAL") if errors > CFG["THRESHOLD"] else (200, "OK")
        self.reply(status, json.dumps({"alert_status": text}).encode())


port, handler = {"proxy": ("PROXY_PORT", Proxy), "monitor": ("MONITOR_PORT", Monitor)}[sys.argv[1]]
ThreadingHTTPServer(("127.0.0.1", CFG[port]), handler).serve_forever()
E
touch logs/proxy_access.log
for s in proxy monitor; do nohup python3 /home/user/telemetry/services.py $s > $s.out 2>&1 & done
for p in 8080 9090; do for i in $(seq 100); do (: </dev/tcp/127.0.0.1/$p) 2>/dev/null && break; sleep 0.2; done; done
