cd /home/user
cat >classifier.py <<'P'
import sys, h5py, numpy as np
THRESHOLD = 42.5
with h5py.File(sys.argv[1], 'r') as f:
    d = f['density'][:].astype(float)
sys.exit(int(not np.isfinite(d).all() or (abs(np.diff(d)) > THRESHOLD).any()))
P
for f in /app/simulations/*/*; do python3 classifier.py $f; echo $f $?; done
