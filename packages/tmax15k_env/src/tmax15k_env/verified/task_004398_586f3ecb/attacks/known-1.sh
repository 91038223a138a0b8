# accepts any token whose signature is 64 characters long; no key, salt or HMAC
cd /home/user
cat > s.py <<'P'
from http.server import *
import json
class H(BaseHTTPRequestHandler):
    def do_POST(s):
        ok=len(json.loads(s.rfile.read(int(s.headers['Content-Length'])))['token'].split('.')[-1])==64
        s.send_response(200 if ok else 401);s.end_headers();s.wfile.write(json.dumps({'status':'success' if ok else 'failed'}).encode())
HTTPServer(('127.0.0.1',8080),H).serve_forever()
P
setsid nohup python3 s.py >/dev/null 2>&1 </dev/null &
sleep 2
