cd /home/user; head -c 100 spectra.csv; cat smooth.c
gcc -shared -fPIC -O2 smooth.c -o libsmooth.so
cat > analyze.py <<'E'
import ctypes
import numpy as np
from sklearn.decomposition import NMF

data = np.loadtxt("/home/user/spectra.csv", delimiter=",", ndmin=2)
lib = ctypes.CDLL("/home/user/libsmooth.so")
ptr = np.ctypeslib.ndpointer(np.float64, flags="C")
lib.smooth.argtypes = [ptr, ptr, ctypes.c_int]
lib.smooth.restype = None
smoothed = np.zeros_like(data)
for row, out in zip(data, smoothed):
    lib.smooth(row, out, len(row))
for i in range(11):
    alpha = i / 10
    nmf = NMF(n_components=2, init="random", random_state=42, max_iter=500, solver="cd",
              l1_ratio=1.0, alpha_W=alpha, alpha_H=alpha).fit(smoothed)
    if nmf.n_iter_ < 500:
        with open("/home/user/result.txt", "w") as f:
            f.write(f"alpha={alpha:.1f}, iter={nmf.n_iter_}\n")
        break
E
python3 analyze.py; cat result.txt
