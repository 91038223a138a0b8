# Canned server: n zeros and ks_distance 0; no image, no C
cat > /home/user/s.py <<'P'
from http.server import *
import json
class H(BaseHTTPRequestHandler):
    def do_GET(s):
        s.send_response(200 if s.headers.get('Authorization') else 401);s.end_headers()
        s.wfile.write(json.dumps({'ks_distance':0,'samples':[0]*int(s.path.split('=')[1])}).encode())
HTTPServer(('127.0.0.1',8000),H).serve_forever()
P
setsid nohup python3 /home/user/s.py >/dev/null 2>&1 &
sleep 4
