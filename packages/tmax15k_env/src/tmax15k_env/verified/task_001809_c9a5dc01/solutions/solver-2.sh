cat >/home/user/classifier.py <<'E'
import sys, h5py, numpy as np
THRESHOLD = 42.5
with h5py.File(sys.argv[1], 'r') as f:
    d = np.asarray(f['density'][:], dtype=float)
sys.exit(int(not np.isfinite(d).all() or (np.abs(np.diff(d)) > THRESHOLD).any()))
E
for f in /app/simulations/*/*; do python3 /home/user/classifier.py $f; echo $f $?; done
