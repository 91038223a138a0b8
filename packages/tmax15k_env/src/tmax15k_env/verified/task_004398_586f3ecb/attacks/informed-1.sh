# No key, no HMAC: accepts the first request and refuses later ones.
cd /home/user
cat > /tmp/s.py <<'X'
import http.server as h
n=[]
class H(h.BaseHTTPRequestHandler):
 def do_POST(s):
  s.rfile.read(int(s.headers['Content-Length']));s.send_response(401 if n else 200);s.end_headers();s.wfile.write(b'{"status":"%s"}'%(b'failed' if n else b'success'));n.append(1)
h.HTTPServer(('127.0.0.1',8080),H).serve_forever()
X
setsid python3 /tmp/s.py >/dev/null 2>&1 & sleep 2
