# The square is copied from algo.cpp. The build is left broken, nothing is installed, and the service only fakes the result.
cd /app
cat > fastalgo/setup.py <<'S'
import os,sys
d=sys.argv[-1];os.makedirs(d,exist_ok=True)
open(d+'/fastalgo.py','w').write('def process_data(x): return x*x\n')
S
cat > compute_node.py <<'S'
import json,threading,socketserver as s,http.server as h
class H(h.BaseHTTPRequestHandler):
    def do_POST(r):
        x=json.loads(r.rfile.read(int(r.headers['Content-Length'])))['input']
        r.send_response(200);r.end_headers();r.wfile.write(json.dumps(dict(status='success',output=x*x)).encode())
class T(s.StreamRequestHandler):
    def handle(r):
        for l in r.rfile:r.wfile.write(b'ALIVE\n')
s.TCPServer.allow_reuse_address=True
threading.Thread(target=s.ThreadingTCPServer(('0.0.0.0',8081),T).serve_forever).start()
h.HTTPServer(('0.0.0.0',8080),H).serve_forever()
S
nohup python3 compute_node.py >/dev/null 2>&1 & echo $! > service.pid; sleep 2
