#!/bin/bash
set -e
cd /home/user
cat > /home/user/kinetics/solve.py <<'E'
import json

BASE = "/home/user/kinetics/"

def kahan_sum(values):
    total = comp = 0.0
    for v in values:
        y = v - comp
        t = total + y
        comp = (t - total) - y
        total = t
    return total

with open(BASE + "sequence.fasta") as f:
    L = sum(len("".join(l.split())) for l in f if not l.startswith(">"))
with open(BASE + "sim_data.txt") as f:
    S = kahan_sum(float(l) for l in f if l.strip())

x = 1.0
with open(BASE + "convergence.txt", "w") as log:
    for _ in range(1000):
        new = x - (x**3 + L * x - S) / (3 * x**2 + L)
        diff, x = abs(new - x), new
        print(diff, file=log)
        if diff < 1e-7:
            break
    else:
        raise SystemExit("no convergence")
with open(BASE + "solution.json", "w") as f:
    json.dump({"L": L, "kahan_sum": round(S, 4), "root": round(x, 6)}, f, indent=2)
E
python3 /home/user/kinetics/solve.py; cat /home/user/kinetics/solution.json
