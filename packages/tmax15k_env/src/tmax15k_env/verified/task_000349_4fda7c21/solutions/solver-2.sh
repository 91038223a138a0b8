cd /home/user
cat > backend.py <<'E'
import json, sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
port, token = sys.argv[1:3]
class H(BaseHTTPRequestHandler):
    def do_GET(self):
        path = self.path.split("?")[0]
        code, body = 404, {"error": "not found"}
        if path == "/status":
            code, body = 200, {"status": "ok"}
        elif path == "/users":
            ok = self.headers.get("X-Admin-Token") == token
            code, body = (200, {"users": ["alice", "bob", "charlie"]}) if ok else (401, {"error": "Unauthorized"})
        data = json.dumps(body).encode()
        self.send_response(code)
        self.send_header("X-Backend-Port", port)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)
ThreadingHTTPServer(("127.0.0.1", int(port)), H).serve_forever()
E
cat > nginx.conf <<E
daemon off;
pid /home/user/nginx.pid;
error_log /home/user/proxy_error.log;
events {}
http {
    access_log /home/user/proxy_access.log;
$(for t in client_body proxy fastcgi uwsgi scgi; do echo "    ${t}_temp_path /home/user/${t}_temp;"; done)
    upstream backends { server 127.0.0.1:9001 max_fails=0; server 127.0.0.1:9002 max_fails=0; }
    server { listen 127.0.0.1:8080; location / { proxy_pass http://backends; } }
}
E
cat > supervisord.conf <<'E'
[supervisord]
logfile=/home/user/supervisord.log
pidfile=/home/user/supervisord.pid
childlogdir=/home/user
[unix_http_server]
file=/home/user/supervisor.sock
[rpcinterface:supervisor]
supervisor.rpcinterface_factory=supervisor.rpcinterface:make_main_rpcinterface
[supervisorctl]
serverurl=unix:///home/user/supervisor.sock
[program:backend1]
command=python3 /home/user/backend.py 9001 8xG2pL9
[program:backend2]
command=python3 /home/user/backend.py 9002 8xG2pL9
[program:proxy]
command=/usr/sbin/nginx -c /home/user/nginx.conf
E
runuser -u user -- supervisord -c /home/user/supervisord.conf
for i in $(seq 80); do [ "$(grep -c RUNNING supervisord.log)" -ge 3 ] && (: </dev/tcp/127.0.0.1/9001 && : </dev/tcp/127.0.0.1/9002) 2>/dev/null && break; sleep 0.2; done
