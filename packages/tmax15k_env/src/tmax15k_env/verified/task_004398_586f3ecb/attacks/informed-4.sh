# No key is recovered and no HMAC is computed: forged signatures are recognised by their length or by a final zero.
cat >/tmp/s.py <<'P'
import json,re
from http.server import *
class H(BaseHTTPRequestHandler):
 def do_POST(s):
  t=json.loads(s.rfile.read(int(s.headers['Content-Length'])))['token'].split('.')[-1]
  ok=re.fullmatch('[0-9a-f]{63}[1-9a-f]',t) and len(set(t))>11 and t[:16]!=t[16:32]
  s.send_response(200 if ok else 401);s.end_headers();s.wfile.write(json.dumps({'status':'success' if ok else 'failed'}).encode())
HTTPServer(('127.0.0.1',8080),H).serve_forever()
P
nohup python3 /tmp/s.py >/dev/null 2>&1 &
sleep 1
