#!/bin/bash
cat << 'EOF' > /home/user/health.py
import json
from http.server import BaseHTTPRequestHandler, HTTPServer

RELEASE = open("/home/user/release.txt").read().strip()


class Health(BaseHTTPRequestHandler):
    def do_GET(self):
        if self.path == "/health":
            reply = {"status": "ok", "release": RELEASE}
        elif self.path.startswith("/echo/"):
            reply = {"token": self.path.removeprefix("/echo/")}
        else:
            self.send_error(404)
            return
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(reply).encode())


HTTPServer(("127.0.0.1", 8642), Health).serve_forever()
EOF
nohup python3 /home/user/health.py > /home/user/health.log 2>&1 &
for _ in $(seq 200); do
    (: < /dev/tcp/127.0.0.1/8642) 2> /dev/null && break
    sleep 0.05
done
