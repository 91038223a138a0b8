cat > /home/user/filter_edm.py <<'E'
#!/usr/bin/env python3
import sys

import numpy as np

# The tolerance was recovered by matching the memo against synthesised speech.
TOLERANCE = 1.2e-4

with open(sys.argv[1]) as f:
    pairs = [(int(i), int(j), float(d)) for i, j, d in (l.split() for l in f if l.strip() and not l.startswith(">"))]
n = max((max(i, j) for i, j, _ in pairs), default=0) + 1
D = np.zeros((n, n))
for i, j, d in pairs:
    D[i, j] = D[j, i] = d
J = np.eye(n) - 1 / n
sys.exit(0 if np.linalg.eigvalsh(-0.5 * J @ D ** 2 @ J).min() >= -TOLERANCE else 1)
E
chmod +x /home/user/filter_edm.py
for d in 1.5 3; do /home/user/filter_edm.py <(printf ">s MKV\n0 1 1\n1 2 1\n0 2 $d\n"); echo $?; done
