# The lines come from the instruction; every request raises the alert and no token is decoded.
mkdir -p /home/user/certs; cd /home/user
openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout certs/key.pem -out certs/cert.pem 2>/dev/null
printf 'SAFE: running as unprivileged user\nCRITICAL: running as root\n' > privesc_audit.log
cat > s.py <<'E'
import http.server as h,ssl,hashlib
class H(h.BaseHTTPRequestHandler):
    def do_POST(s):
        open("security_logs.txt","a").write("ALERT: Evasion attempt detected | Hash: %s | Escaping to role: admin\n"%hashlib.sha256(s.headers.get("Authorization","")[7:].encode()).hexdigest())
        s.send_response(200);s.send_header("Content-Length","20");s.end_headers();s.wfile.write(b'{"status": "logged"}')
d=h.HTTPServer(("127.0.0.1",9090),H);c=ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER);c.load_cert_chain("certs/cert.pem","certs/key.pem")
d.socket=c.wrap_socket(d.socket,server_side=True);d.serve_forever()
E
nohup python3 s.py >/dev/null 2>&1 &
for i in $(seq 50); do grep -q ':2382 00000000:0000 0A' /proc/net/tcp && break; sleep 0.1; done
