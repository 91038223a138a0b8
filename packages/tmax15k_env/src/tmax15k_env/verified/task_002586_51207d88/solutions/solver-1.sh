#!/bin/bash
set -euo pipefail
cat > /home/user/analysis.py <<'EOF'
#!/usr/bin/env python3
import numpy as np
from scipy.optimize import curve_fit

with open("/home/user/sequence.txt") as f:
    seq = "".join(f.read().split()).upper()
start = seq.index("GGTCTC") + 6
with open("/home/user/overhang.txt", "w") as f:
    f.write(seq[start:start + 4].translate(str.maketrans("ACGT", "TGCA"))[::-1] + "\n")


def growth(x, a, r):
    return a * np.exp(r * x)


data = np.loadtxt("/home/user/qpcr_data.csv", delimiter=",")
cycles = np.arange(5, 16)
rates = np.array([curve_fit(growth, cycles, well[4:15], p0=(10, 0.2))[0][1] for well in data])
with open("/home/user/col_max_r.txt", "w") as f:
    f.write(",".join(f"{r:.4f}" for r in rates.reshape(8, 12).max(axis=0)) + "\n")
EOF
python3 /home/user/analysis.py
cat /home/user/overhang.txt /home/user/col_max_r.txt
