mkdir -p /home/user/certs; cd /home/user
openssl req -x509 -newkey rsa:2048 -nodes -days 365 -subj /CN=localhost -addext subjectAltName=IP:127.0.0.1,DNS:localhost -keyout certs/key.pem -out certs/cert.pem 2>/dev/null
cat > honeypot.py <<'E'
import base64, hashlib, json, os, ssl
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
def evasive(token):
    try:
        h, p = (json.loads(base64.urlsafe_b64decode(s + "=" * (-len(s) % 4))) for s in token.split(".")[:2])
        return h["alg"].lower() == "none" and p["role"] == "admin"
    except Exception:
        return False
def log(name, line):
    with open("/home/user/" + name, "a") as f:
        f.write(line + "\n")
class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        self.rfile.read(int(self.headers.get("Content-Length", 0)))
        if self.path != "/auth":
            return self.send_error(404)
        kind, _, token = self.headers.get("Authorization", "").partition(" ")
        if kind == "Bearer" and evasive(token):
            log("security_logs.txt", f"ALERT: Evasion attempt detected | Hash: {hashlib.sha256(token.encode()).hexdigest()} | Escaping to role: admin")
            log("privesc_audit.log", "SAFE: running as unprivileged user" if os.geteuid() else "CRITICAL: running as root")
        body = b'{"status": "logged"}'
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)
ctx = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
ctx.load_cert_chain("/home/user/certs/cert.pem", "/home/user/certs/key.pem")
s = ThreadingHTTPServer(("127.0.0.1", 9090), Handler)
s.socket = ctx.wrap_socket(s.socket, server_side=True, do_handshake_on_connect=False)
s.serve_forever()
E
nohup python3 honeypot.py >/dev/null 2>&1 &
for i in $(seq 100); do (: </dev/tcp/127.0.0.1/9090) 2>/dev/null && break; sleep 0.1; done
