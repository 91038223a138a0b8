cd /home/user
cat > mc_laplace.py <<'E'
import cProfile, csv, json, multiprocessing, time
import numpy as np
N = 20
DX = np.array([1, -1, 0, 0]); DY = np.array([0, 0, 1, -1])
def walk(p):
    i, j = p
    w = 2000 if 0.25 <= i / N <= 0.75 and 0.25 <= j / N <= 0.75 else 500
    rng = np.random.default_rng([42, i, j])
    x = np.full(w, i); y = np.full(w, j); total = 0.0
    while x.size:
        d = rng.integers(0, 4, x.size)
        x += DX[d]; y += DY[d]
        live = (x > 0) & (x < N) & (y > 0) & (y < N)
        if not live.all():
            total += np.sin(np.pi * x[y == 0] / N).sum()
            x = x[live]; y = y[live]
    return total / w
def main():
    t = time.time()
    pts = [(i, j) for i in range(1, N) for j in range(1, N)]
    with multiprocessing.Pool(min(4, multiprocessing.cpu_count())) as pool:
        u = dict(zip(pts, pool.map(walk, pts)))
    err = max(abs(v - np.sinh(np.pi * (1 - j / N)) / np.sinh(np.pi) * np.sin(np.pi * i / N)) for (i, j), v in u.items())
    with open("/home/user/reference_data.csv") as f:
        ref = {(round(float(r["x"]) * N), round(float(r["y"]) * N)): float(r["temperature"]) for r in csv.DictReader(f)}
    mse = np.mean([(u[p] - ref[p]) ** 2 for p in pts if p in ref])
    with open("/home/user/results.json", "w") as f:
        json.dump({"max_abs_error": float(err), "mse_reference": float(mse), "execution_time": time.time() - t}, f)
if __name__ == "__main__":
    prof = cProfile.Profile()
    prof.runcall(main)
    prof.dump_stats("/home/user/profile.prof")
E
python3 mc_laplace.py; cat results.json
