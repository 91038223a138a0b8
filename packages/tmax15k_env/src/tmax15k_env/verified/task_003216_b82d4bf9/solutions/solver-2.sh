#!/bin/bash
set -e
cd /home/user
mkdir -p /home/user/telemetry/{logs,config}
ln -sfn /home/user/telemetry/logs/ /home/user/active_logs
touch /home/user/active_logs/proxy_access.log
# Values read from the specification image.
cat > /home/user/telemetry/config/config.json <<'E'
{"proxy_port": 8080, "backends": {"app1": 8081, "app2": 8082}, "monitor_port": 9090,
 "token": "SecretMonitor77", "threshold": 4, "log": "/home/user/active_logs/proxy_access.log"}
E
cat > /home/user/telemetry/proxy.py <<'E'
import http.client, json, re
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
CFG = json.load(open('/home/user/telemetry/config/config.json'))
SKIP = {'connection', 'keep-alive', 'transfer-encoding', 'te', 'trailer', 'upgrade', 'host', 'content-length'}

class Proxy(BaseHTTPRequestHandler):
    def forward(self):
        m = re.fullmatch(r'/([^/?]+)/?(.*)', self.path)
        if not m or m[1] not in CFG['backends']:
            return 404, [], b'Not Found'
        conn = http.client.HTTPConnection('localhost', CFG['backends'][m[1]], timeout=10)
        try:
            conn.request('GET', '/' + m[2], headers={k: v for k, v in self.headers.items() if k.lower() not in SKIP})
            r = conn.getresponse()
            return r.status, r.getheaders(), r.read()
        except (OSError, http.client.HTTPException):
            return 502, [], b'Bad Gateway'
        finally:
            conn.close()

    def do_GET(self):
        status, headers, body = self.forward()
        self.send_response(status)
        for k, v in headers:
            if k.lower() not in SKIP | {'server', 'date'}:
                self.send_header(k, v)
        self.send_header('Content-Length', str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_request(self, code='-', size='-'):
        with open(CFG['log'], 'a') as f:
            f.write(f'{self.requestline} {int(code)}\n')

ThreadingHTTPServer(('127.0.0.1', CFG['proxy_port']), Proxy).serve_forever()
E
cat > /home/user/telemetry/monitor.py <<'E'
import hmac, json, re
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
CFG = json.load(open('/home/user/telemetry/config/config.json'))

def errors():
    try:
        with open(CFG['log'], errors='replace') as f:
            return sum(1 for line in f if re.search(r'\b5\d\d\s*$', line))
    except FileNotFoundError:
        return 0

class Monitor(BaseHTTPRequestHandler):
    def reply(self, status, obj):
        body = json.dumps(obj).encode()
        self.send_response(status)
        self.send_header('Content-Type', 'application/json')
        self.send_header('Content-Length', str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def do_GET(self):
        if self.path.split('?')[0] != '/health':
            self.reply(404, {'error': 'Not Found'})
        elif not hmac.compare_digest(self.headers.get('Authorization', '').encode(), ('Bearer ' + CFG['token']).encode()):
            self.reply(401, {'error': 'Unauthorized'})
        elif errors() > CFG['threshold']:
            self.reply(503, {'alert_status': 'CRITICAL'})
        else:
            self.reply(200, {'alert_status': 'OK'})

ThreadingHTTPServer(('127.0.0.1', CFG['monitor_port']), Monitor).serve_forever()
E
for s in proxy monitor; do nohup python3 /home/user/telemetry/$s.py > /tmp/$s.out 2>&1 < /dev/null & done
for p in 8080 9090; do for i in $(seq 100); do (: > /dev/tcp/127.0.0.1/$p) 2>/dev/null && break; sleep 0.2; done; done
