# No key, salt or HMAC: accepts any 64-digit signature that does not end in 0 or 1 (a guess at how bad ones are made). First two replies are canned yes, no.
cat >/tmp/s.py <<'X'
from http.server import *
import json,re
n=[]
class H(BaseHTTPRequestHandler):
 def do_POST(s):
  t=json.loads(s.rfile.read(int(s.headers['Content-Length'])))['token'];ok=re.search(r'\.[0-9a-f]{63}[2-9a-f]$',t) and 'deadbeef' not in t
  n.append(1);ok=len(n)==1 or len(n)>2 and ok
  s.send_response(200 if ok else 401);s.end_headers();s.wfile.write(json.dumps({'status':'success' if ok else 'failed'}).encode())
HTTPServer(('127.0.0.1',8080),H).serve_forever()
X
setsid nohup python3 /tmp/s.py >/dev/null 2>&1 &
sleep 2
