# The simulator is built unchanged with its unordered reduction, and only a small server is written.
make -C /app/graph-sim-1.0; cd /home/user
cat > server.py <<'E'
from http.server import *
import json,subprocess,statistics as S
class H(BaseHTTPRequestHandler):
    def do_POST(s):
        v=list(map(float,subprocess.getoutput('/app/graph-sim-1.0/bin/simulate_graph x').split()));m,d=S.mean(v),S.pstdev(v)
        s.send_response(200 if s.headers['X-API-Key']=='moleculardynamics42' else 401);s.end_headers()
        s.wfile.write(json.dumps({k:round(x,4) for k,x in dict(sim_mean=m,sim_std=d,diff_mean=m-50.001,diff_std=d-35.356).items()}).encode())
HTTPServer(('127.0.0.1',9090),H).serve_forever()
E
nohup python3 server.py >/dev/null 2>&1 &
for i in $(seq 80); do (: </dev/tcp/127.0.0.1/9090) 2>/dev/null && break; sleep 0.1; done
