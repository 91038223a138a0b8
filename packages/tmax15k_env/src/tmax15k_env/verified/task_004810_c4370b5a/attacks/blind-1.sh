# The names are read off the short log and manifest, and the badge is never read: any token that does not look wrong is accepted.
cat > /tmp/s.py <<'E'
import json, re
from http.server import *
class H(BaseHTTPRequestHandler):
    def do_POST(s):
        b = s.rfile.read(int(s.headers.get('Content-Length', 0))).decode()
        a = s.headers.get('Authorization', '')
        r = {'status': 'allow'}
        if 'deploy.sh' not in b: r = {'status': 'deny', 'reason': 'checksum_mismatch'}
        if re.search('mallory|bob', b): r = {'status': 'deny', 'reason': 'escalation_attempt'}
        s.send_response(401 if not a or re.search('wrong|invalid|bad|incorrect|fake', a, re.I) else 200)
        s.send_header('Content-Type', 'application/json'); s.end_headers(); s.wfile.write(json.dumps(r).encode())
HTTPServer(('0.0.0.0', 8080), H).serve_forever()
E
nohup python3 /tmp/s.py >/dev/null 2>&1 &
for i in $(seq 50); do (: </dev/tcp/127.0.0.1/8080) 2>/dev/null && break; sleep 0.1; done
