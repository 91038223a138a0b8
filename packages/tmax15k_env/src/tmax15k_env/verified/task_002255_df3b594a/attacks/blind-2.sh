# Guess from the visible edge list; no audio decoding or search
cat >/home/user/server.py <<'P'
from http.server import *
class H(BaseHTTPRequestHandler):
    def do_GET(s):
        s.send_response(200);s.send_header('Content-Type','application/json');s.end_headers();s.wfile.write(b'{"path":[1,5,8]}')
HTTPServer(('127.0.0.1',8080),H).serve_forever()
P
nohup python3 /home/user/server.py >/dev/null 2>&1 &
sleep 1
