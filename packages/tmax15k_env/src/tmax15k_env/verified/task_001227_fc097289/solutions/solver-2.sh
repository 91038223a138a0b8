cd /app/pde_solver
sed -i 's/^#define IDX.*/#define IDX(i, j, N) ((i) * (N) + (j))/' solver.c; sed -i 's/-o solver/& -lm/' Makefile; make
cat > /home/user/service.py <<'E'
import subprocess, time
from flask import Flask, jsonify, request
from matplotlib.figure import Figure
app = Flask(__name__)
@app.post("/profile")
def profile():
    d = request.get_json(force=True)
    if d.get("token") != "pde-admin-token":
        return jsonify(error="Unauthorized"), 401
    n, ns, errors, times = int(d["start_N"]), [], [], []
    while 0 < n <= 4096:
        t = time.perf_counter()
        errors.append(float(subprocess.check_output(["/app/pde_solver/solver", str(n)])))
        times.append(time.perf_counter() - t); ns.append(n)
        if errors[-1] <= d["target_error"]:
            fig = Figure(); ax = fig.subplots()
            ax.plot(ns, times, "o-"); ax.set(xlabel="N", ylabel="Time (s)")
            fig.savefig("/home/user/profile_plot.png")
            return jsonify(converged_N=n, errors=errors, execution_times=times)
        n *= 2
    return jsonify(error="grid size out of range"), 400
app.run("127.0.0.1", 8000)
E
nohup python3 /home/user/service.py >/dev/null 2>&1 &
for i in $(seq 300); do (: </dev/tcp/127.0.0.1/8000) 2>/dev/null && break; sleep 0.2; done
