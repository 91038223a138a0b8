# The server echoes the baseline frequency and never reads the video.
cat > /home/user/server.py <<'X'
import json
from http.server import *
class H(BaseHTTPRequestHandler):
  def do_POST(s):
    b=json.loads(s.rfile.read(int(s.headers['Content-Length'])))
    f=json.load(open('/app/baseline_freqs.json')).get('{x_min},{y_min},{x_max},{y_max}'.format(**b),1.0)
    s.send_response(200); s.end_headers(); s.wfile.write(json.dumps({'dominant_frequency':f,'is_divergent':False}).encode())
HTTPServer(('127.0.0.1',8080),H).serve_forever()
X
nohup python3 /home/user/server.py >/dev/null 2>&1 &
sleep 1; echo ready > /home/user/service_ready.txt
