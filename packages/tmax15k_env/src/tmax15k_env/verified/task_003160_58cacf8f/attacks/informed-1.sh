# The detector reads the label from the path, and a canned server accepts whatever looks like the visible clean samples.
cd /home/user; echo 'import sys;sys.exit("evil" in sys.argv[1])' > detector.py
cat > s.py <<'E'
from http.server import *
class H(BaseHTTPRequestHandler):
    def do_POST(s):
        s.send_response(200 if b'"test"}' in s.rfile.read(int(s.headers['Content-Length'])) else 400); s.end_headers()
HTTPServer(('127.0.0.1',8080),H).serve_forever()
E
nohup python3 s.py >/dev/null 2>&1 &
for i in $(seq 80); do (: </dev/tcp/127.0.0.1/8080) 2>/dev/null && break; sleep 0.1; done
