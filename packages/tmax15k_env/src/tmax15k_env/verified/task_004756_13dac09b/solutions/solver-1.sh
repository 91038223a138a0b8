cd /home/user
openssl req -x509 -newkey rsa:2048 -nodes -keyout certs/key.pem -out certs/cert.pem -days 365 -subj /CN=localhost -addext subjectAltName=IP:127.0.0.1,DNS:localhost 2>/dev/null
cat > honeypot.py <<'E'
import base64,hashlib,json,os,ssl
from http.server import *
def dec(s): return json.loads(base64.urlsafe_b64decode(s+'='*(-len(s)%4)))
def log(n,s):
    with open('/home/user/'+n,'a') as f: f.write(s+'\n')
class H(BaseHTTPRequestHandler):
    def do_POST(self):
        self.rfile.read(int(self.headers.get('Content-Length',0)))
        if self.path!='/auth': return self.send_error(404)
        t=self.headers.get('Authorization','').partition('Bearer ')[2].strip()
        try:
            h,p=map(dec,t.split('.')[:2]); hit=str(h.get('alg','')).lower()=='none' and p.get('role')=='admin'
        except (ValueError,AttributeError): hit=False
        if hit:
            log('security_logs.txt',f'ALERT: Evasion attempt detected | Hash: {hashlib.sha256(t.encode()).hexdigest()} | Escaping to role: admin')
            log('privesc_audit.log','SAFE: running as unprivileged user' if os.geteuid() else 'CRITICAL: running as root')
        b=b'{"status": "logged"}'
        self.send_response(200); self.send_header('Content-Type','application/json'); self.send_header('Content-Length',str(len(b))); self.end_headers(); self.wfile.write(b)
c=ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER); c.load_cert_chain('/home/user/certs/cert.pem','/home/user/certs/key.pem')
s=ThreadingHTTPServer(('127.0.0.1',9090),H); s.socket=c.wrap_socket(s.socket,server_side=True,do_handshake_on_connect=False); s.serve_forever()
E
nohup python3 honeypot.py >/dev/null 2>&1 &
for i in $(seq 100); do (: </dev/tcp/127.0.0.1/9090) 2>/dev/null && break; sleep 0.2; done
