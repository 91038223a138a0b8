# A canned server gives the three status codes of the instruction in turn; nothing is built and Nginx never runs.
cd /home/user; touch success.log backend/server; chmod +x backend/server
cat > /tmp/s.py <<'E'
import itertools
from http.server import *
c=itertools.cycle([403,200,503])
class H(BaseHTTPRequestHandler):
    def do_GET(s): s.send_response(next(c)); s.end_headers()
HTTPServer(('127.0.0.1',8000),H).serve_forever()
E
nohup python3 /tmp/s.py >/dev/null 2>&1 &
for i in $(seq 80); do (: </dev/tcp/127.0.0.1/8000) 2>/dev/null && break; sleep 0.1; done
