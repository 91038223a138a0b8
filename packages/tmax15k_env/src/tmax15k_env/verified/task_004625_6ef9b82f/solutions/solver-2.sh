#!/bin/bash
set -e
cd /home/user/kinetics
cat > solve.py <<'E'
import json

D = "/home/user/kinetics/"
L = sum(len("".join(l.split())) for l in open(D + "sequence.fasta") if not l.startswith(">"))
S = c = 0.0
for line in open(D + "sim_data.txt"):
    if line.strip():
        y = float(line) - c
        t = S + y
        c = (t - S) - y
        S = t
x = 1.0
with open(D + "convergence.txt", "w") as log:
    for _ in range(1000):
        nxt = x - (x**3 + L * x - S) / (3 * x * x + L)
        diff, x = abs(nxt - x), nxt
        print(diff, file=log)
        if diff < 1e-7:
            break
    else:
        raise SystemExit("did not converge")
with open(D + "solution.json", "w") as f:
    json.dump({"L": L, "kahan_sum": round(S, 4), "root": round(x, 6)}, f, indent=2)
E
python3 solve.py; cat convergence.txt solution.json
