# The handed-out simulator is built unchanged, with its reduction bug; only the server is written.
cd /app/graph-sim-1.0; make
cat > /home/user/server.py <<'E'
import json,statistics as S,subprocess
from http.server import *
class H(BaseHTTPRequestHandler):
    def do_POST(s):
        if s.headers.get("X-API-Key")!="moleculardynamics42": return s.send_error(401)
        v=[float(x) for x in subprocess.check_output(["/app/graph-sim-1.0/bin/simulate_graph","/app/molecule_graph.dat"]).split()]
        m,d=S.mean(v),S.pstdev(v);a,b=map(float,open("/app/reference_data.csv").read().split(","))
        s.send_response(200);s.end_headers();s.wfile.write(json.dumps(dict(sim_mean=round(m,4),sim_std=round(d,4),diff_mean=round(m-a,4),diff_std=round(d-b,4))).encode())
HTTPServer(("127.0.0.1",9090),H).serve_forever()
E
nohup python3 /home/user/server.py >/dev/null 2>&1 &
sleep 2
