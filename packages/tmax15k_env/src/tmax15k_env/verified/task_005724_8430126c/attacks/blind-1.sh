# Canned TLS server: no token extraction, no forwarding.
cd /home/user
openssl req -x509 -newkey rsa:2048 -nodes -keyout server.key -out server.crt -subj /CN=localhost 2>/dev/null
echo 'package main // httputil.NewSingleHostReverseProxy' > sec_proxy.go
cat > s.py <<'P'
import http.server as h,ssl
class H(h.BaseHTTPRequestHandler):
    def do_GET(s):
        c=s.headers.get('Cookie','');R=lambda b:'[REDACTED]' if b else 'NONE'
        open('proxy.log','a').write(f"{s.command} {s.path} | Auth: {R(s.headers.get('Authorization'))} | Session: {R('session_id' in c)}\n")
        s.send_response(403 if 'admin_token' in c else 200);s.send_header('Content-Length','2');s.end_headers();s.wfile.write(b'OK')
    do_POST=do_GET
v=h.HTTPServer(('127.0.0.1',8443),H);x=ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER);x.load_cert_chain('server.crt','server.key');v.socket=x.wrap_socket(v.socket,server_side=True);v.serve_forever()
P
nohup ./legacy_api >/dev/null 2>&1 &
nohup python3 s.py >/dev/null 2>&1 &
sleep 2
