cat > /home/user/custom_solver.py <<'X'
#!/usr/bin/env python3
import sys
# The installed h5py only works with Debian's NumPy, so that copy is preferred.
sys.path.insert(0, '/usr/lib/python3/dist-packages')
import h5py
import numpy as np
CUTOFF = 0.05  # The legacy solver discards singular values below this.
with h5py.File(sys.argv[1], 'r') as src, h5py.File(sys.argv[2], 'w') as dst:
    for name, g in src.items():
        u, s, vt = np.linalg.svd(g['A'][()])
        inverse = np.divide(1.0, s, out=np.zeros_like(s), where=s >= CUTOFF)
        dst.create_group(name).create_dataset('x', data=(vt.T * inverse) @ u.T @ g['b'][()])
X
chmod +x /home/user/custom_solver.py
