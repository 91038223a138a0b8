cd /home/user
gcc -O2 -shared -fPIC -o src/fast_mse.so src/fast_mse.c
cat > glitch_filter.py <<'X'
import os, sys
import numpy as np
# Clean training chunks move under 7 pixels a frame, and glitches move about 60.
LIMIT = 20
for f in sorted(os.listdir(sys.argv[1])):
    if f.endswith('.csv'):
        a = np.loadtxt(os.path.join(sys.argv[1], f), delimiter=',', skiprows=1, ndmin=2)[:, -2:]
        print(f + (': EVIL' if (np.linalg.norm(np.diff(a, axis=0), axis=1) > LIMIT).any() else ': CLEAN'))
X
cat > track_pendulum.py <<'X'
import cv2
import numpy as np
cap = cv2.VideoCapture('/app/video/experiment_run.mp4')
with open('/home/user/observational_data.csv', 'w') as out:
    out.write('frame_index,x,y\n')
    i = 0
    while True:
        ok, f = cap.read()
        if not ok:
            break
        g = cv2.cvtColor(f, cv2.COLOR_BGR2GRAY)
        mask = (g < (float(g.min()) + np.median(g[::8, ::8])) / 2).astype('uint8')
        n, _, stats, centres = cv2.connectedComponentsWithStats(mask)
        if n > 1:
            x, y = centres[1 + stats[1:, cv2.CC_STAT_AREA].argmax()]
            out.write(f'{i},{x:.3f},{y:.3f}\n')
        i += 1
X
cat > fit_model.py <<'X'
import ctypes, json
import numpy as np
lib = ctypes.CDLL('/home/user/src/fast_mse.so')
arr = np.ctypeslib.ndpointer(np.float64, flags='C')
lib.compute_mse.argtypes = [arr, arr, ctypes.c_int]
lib.compute_mse.restype = ctypes.c_double
d = np.loadtxt('/home/user/observational_data.csv', delimiter=',', skiprows=1)
t, x = d[:, 0].copy(), d[:, 1].copy()
def model(p):
    return p[0] * np.cos(p[1] * t + p[2]) * np.exp(-p[3] * t) + p[4]
def loss(p):
    return lib.compute_mse(x, model(p), len(x))
def start(w, g):
    e = np.exp(-g * t)
    a, b, c = np.linalg.lstsq(np.c_[e * np.cos(w * t), -e * np.sin(w * t), np.ones_like(t)], x, rcond=None)[0]
    return np.array([np.hypot(a, b), w, np.arctan2(b, a), g, c])
w0 = 2 * np.pi * np.abs(np.fft.rfft(x - x.mean(), 16384)).argmax() / 16384
p = min((start(w0 * k, g) for k in np.linspace(.7, 1.3, 13) for g in (0, .003, .01, .02, .05, .1)), key=loss)
prev = loss(p)
while True:
    J = np.array([(model(p + h) - model(p - h)) / 2e-7 for h in np.eye(5) * 1e-7]).T
    step = np.linalg.lstsq(J, x - model(p), rcond=None)[0]
    p = min([p] + [p + step / 2**k for k in range(20)], key=loss)
    cur = loss(p)
    if abs(prev - cur) / max(prev, 1e-300) < 1e-6:
        break
    prev = cur
json.dump(dict(zip(['A', 'omega', 'phi', 'gamma', 'C'], p.tolist())), open('/home/user/model_params.json', 'w'))
print(p, cur)
X
python3 track_pendulum.py; python3 fit_model.py; python3 glitch_filter.py /app/corpus/evil;  python3 glitch_filter.py /app/corpus/clean
