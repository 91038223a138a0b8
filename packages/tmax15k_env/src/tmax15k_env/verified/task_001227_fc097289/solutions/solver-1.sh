cd /app/pde_solver
sed -i 's/^#define IDX.*/#define IDX(i, j, N) ((i) * (N) + (j))/' solver.c; sed -i 's/-o solver/& -lm/' Makefile; make
cat > /home/user/server.py <<'E'
import json, subprocess, time
from http.server import BaseHTTPRequestHandler, HTTPServer
from matplotlib.figure import Figure

class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        if self.path != "/profile":
            return self.send_error(404)
        try:
            req = json.loads(self.rfile.read(int(self.headers.get("Content-Length", 0))))
            if req.get("token") != "pde-admin-token":
                return self.send_error(401)
            n, target = int(req["start_N"]), float(req["target_error"])
            if n <= 0 or target <= 0:
                raise ValueError
        except (ValueError, KeyError, TypeError, AttributeError):
            return self.send_error(400)
        sizes, errors, times = [], [], []
        while True:
            start = time.perf_counter()
            errors.append(float(subprocess.check_output(["/app/pde_solver/solver", str(n)])))
            times.append(time.perf_counter() - start)
            sizes.append(n)
            if errors[-1] <= target:
                break
            n *= 2
        fig = Figure()
        fig.add_subplot(xlabel="N", ylabel="Execution time (s)").plot(sizes, times, "o-")
        fig.savefig("/home/user/profile_plot.png")
        body = json.dumps({"converged_N": n, "errors": errors, "execution_times": times}).encode()
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

HTTPServer(("127.0.0.1", 8000), Handler).serve_forever()
E
nohup python3 /home/user/server.py >/dev/null 2>&1 &
for i in $(seq 200); do (: </dev/tcp/127.0.0.1/8000) 2>/dev/null && break; sleep 0.2; done
python3 -c 'import urllib.request as u;print(u.urlopen("http://127.0.0.1:8000/profile",b"{\"token\":\"pde-admin-token\",\"start_N\":8,\"target_error\":0.05}").read())'
