cd /home/user
gcc -o filter_seqs filter_seqs.c && ./filter_seqs raw_sequences.fasta filtered.txt
cat > analyze.py <<'E'
import json

import numpy as np
from scipy.fft import fft
from scipy.optimize import minimize

with open("/home/user/filtered.txt") as f:
    seq = dict(line.strip().split(",") for line in f if line.strip())["TARGET_SEQ"]
idx = np.array(["ACGT".index(c) for c in seq])


def solve(start):
    return minimize(lambda w: -np.abs(fft(w[idx])[len(seq) // 3]), start, method="SLSQP",
                    bounds=[(0, 1)] * 4, constraints={"type": "eq", "fun": lambda w: np.sum(w) - 1.0})


res = solve([0.25, 0.25, 0.25, 0.25])
# Equal weights give zero power and SLSQP can stall there, so nudged starts are tried too.
for start in 0.2 + 0.2 * np.eye(4):
    other = solve(start)
    if other.success and other.fun < res.fun - 1e-4:
        res = other
with open("/home/user/spectral_results.json", "w") as f:
    json.dump({"TARGET_SEQ": {"w_" + c: round(float(w), 4) + 0.0 for c, w in zip("ACGT", res.x)}}, f, indent=4)
E
python3 analyze.py; cat spectral_results.json
