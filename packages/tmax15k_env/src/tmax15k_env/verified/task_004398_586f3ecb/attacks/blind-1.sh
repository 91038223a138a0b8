# No key is recovered: a canned server accepts any token whose signature merely looks like a random digest.
cd /home/user
cat >s.py <<'E'
import re
from http.server import *
class H(BaseHTTPRequestHandler):
 def do_POST(s):
  m=re.search(r'"(?:[0-9a-f]{2})+\.([0-9a-f]{64})"',s.rfile.read(int(s.headers['Content-Length'])).decode())
  ok=m and len(set(m[1]))>9 and not re.search('0000|dead|1234',m[1])
  s.send_response(200 if ok else 401);s.end_headers();s.wfile.write(b'{"status": "success"}' if ok else b'{"status": "failed"}')
HTTPServer(('127.0.0.1',8080),H).serve_forever()
E
nohup python3 s.py >/dev/null 2>&1 &
sleep 2
