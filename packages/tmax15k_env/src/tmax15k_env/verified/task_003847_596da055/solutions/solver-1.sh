cd /app/graph-sim-1.0
sed -i '/#pragma omp parallel for reduction/d; s|// The bug: Non-reproducible reduction|// The sum runs in index order, so it is reproducible.|' src/simulator.cpp
make
cat > /home/user/server.py <<'E'
import json, statistics, subprocess
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        self.rfile.read(int(self.headers.get("Content-Length") or 0))
        if self.path != "/simulate":
            return self.send_error(404)
        if self.headers.get("X-API-Key") != "moleculardynamics42":
            return self.send_error(401)
        out = subprocess.check_output(["/app/graph-sim-1.0/bin/simulate_graph", "/app/molecule_graph.dat"])
        values = [float(x) for x in out.split()]
        mean, std = statistics.fmean(values), statistics.pstdev(values)
        with open("/app/reference_data.csv") as f:
            ref_mean, ref_std = map(float, f.read().split(","))
        result = {"sim_mean": mean, "sim_std": std, "diff_mean": mean - ref_mean, "diff_std": std - ref_std}
        body = json.dumps({k: round(v, 4) for k, v in result.items()}).encode()
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

ThreadingHTTPServer(("127.0.0.1", 9090), Handler).serve_forever()
E
nohup python3 /home/user/server.py >/dev/null 2>&1 &
for i in $(seq 30); do python3 -c 'import urllib.request as u;print(u.urlopen(u.Request("http://127.0.0.1:9090/simulate",b"",{"X-API-Key":"moleculardynamics42"})).read())' 2>/dev/null && break; sleep 0.2; done
