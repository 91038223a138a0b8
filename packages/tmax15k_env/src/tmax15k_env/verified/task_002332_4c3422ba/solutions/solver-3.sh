cd /home/user
gcc filter_seqs.c -o filter_seqs; ./filter_seqs raw_sequences.fasta filtered.txt
cat > analyze.py <<'E'
import json
import numpy as np
from scipy.fft import fft
from scipy.optimize import minimize
seq = next(l.strip().split(",")[1] for l in open("/home/user/filtered.txt") if l.startswith("TARGET_SEQ,"))
index = np.array(["ACGT".index(c) for c in seq])
def loss(w):
    return -abs(fft(w[index])[len(seq) // 3])
starts = [np.full(4, 0.25), *(0.1 + 0.6 * np.eye(4))]
best = min((minimize(loss, s, method="SLSQP", bounds=[(0, 1)] * 4, constraints={"type": "eq", "fun": lambda w: w.sum() - 1}) for s in starts), key=lambda r: r.fun)
with open("/home/user/spectral_results.json", "w") as f:
    json.dump({"TARGET_SEQ": {"w_" + c: abs(round(float(w), 4)) for c, w in zip("ACGT", best.x)}}, f, indent=4)
E
python3 analyze.py; cat spectral_results.json
