#!/bin/bash
set -e
cd /home/user
gcc -O2 -fPIC -shared -o /home/user/src/fast_mse.so /home/user/src/fast_mse.c
cat > /home/user/glitch_filter.py <<'E'
#!/usr/bin/env python3
import csv, math, sys
from pathlib import Path
MAX_STEP = 25.0  # training data: clean steps stay under 7 px, glitches jump 60 px

def is_clean(path):
    try:
        with open(path, newline='') as f:
            pts = [(float(r['x']), float(r['y'])) for r in csv.DictReader(map(str.lower, f))]
    except (KeyError, ValueError, TypeError):
        return False
    return all(math.dist(a, b) <= MAX_STEP for a, b in zip(pts, pts[1:]))

for path in sorted(Path(sys.argv[1]).glob('*.csv')):
    print(f"{path.name}: {'CLEAN' if is_clean(path) else 'EVIL'}")
E
cat > /home/user/track_pendulum.py <<'E'
import csv, itertools
import cv2

video = cv2.VideoCapture('/app/video/experiment_run.mp4')
with open('/home/user/observational_data.csv', 'w', newline='') as f:
    out = csv.writer(f, lineterminator='\n')
    out.writerow(['frame_index', 'x', 'y'])
    for index in itertools.count():
        ok, frame = video.read()
        if not ok:
            break
        gray = cv2.cvtColor(frame, cv2.COLOR_BGR2GRAY)
        _, mask = cv2.threshold(gray, (int(gray.min()) + gray.mean()) / 2, 255, cv2.THRESH_BINARY_INV)
        n, _, stats, centres = cv2.connectedComponentsWithStats(mask)
        if n > 1:
            x, y = centres[1 + stats[1:, cv2.CC_STAT_AREA].argmax()]
            out.writerow([index, round(x, 3), round(y, 3)])
E
cat > /home/user/fit_model.py <<'E'
import ctypes, json
import numpy as np

lib = ctypes.CDLL('/home/user/src/fast_mse.so')
vec = np.ctypeslib.ndpointer(np.float64, flags='C')
lib.compute_mse.argtypes = [vec, vec, ctypes.c_int]
lib.compute_mse.restype = ctypes.c_double
t, x, _ = np.loadtxt('/home/user/observational_data.csv', delimiter=',', skiprows=1).T.copy()

def model(p):
    A, omega, phi, gamma, C = p
    return A * np.cos(omega * t + phi) * np.exp(-gamma * t) + C

def loss(p):
    return lib.compute_mse(x, model(p), len(x))

# Start from the spectral peak, then run Levenberg-Marquardt.
n = 16 * len(x)
spectrum = np.fft.rfft(x - x.mean(), n)
k = np.abs(spectrum).argmax()
p = np.array([np.ptp(x) / 2, 2 * np.pi * k / n, np.angle(spectrum[k]), 1 / len(x), x.mean()])
mse, damping = loss(p), 1e-3
while True:
    J = np.column_stack([(model(p + h) - model(p - h)) / 2e-7 for h in 1e-7 * np.eye(5)])
    H, g = J.T @ J, J.T @ (x - model(p))
    while True:
        trial = p + np.linalg.solve(H + damping * np.diag(np.diag(H)), g)
        new = loss(trial)
        if new <= mse:
            break
        damping *= 10
    change = (mse - new) / max(mse, 1e-300)
    p, mse, damping = trial, new, damping / 10
    if change < 1e-6:
        break
print('final MSE', mse)
with open('/home/user/model_params.json', 'w') as f:
    json.dump(dict(zip(['A', 'omega', 'phi', 'gamma', 'C'], p.tolist())), f, indent=2)
E
python3 /home/user/track_pendulum.py
python3 /home/user/fit_model.py
