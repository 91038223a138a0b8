#!/bin/bash
set -e
cd /home/user
gcc -O2 -shared -fPIC src/fast_mse.c -o src/fast_mse.so
cat > glitch_filter.py <<'E'
import csv
import math
import sys
from pathlib import Path

MAX_STEP = 20.0  # px/frame; clean data stays under 7, glitches jump about 60

for path in sorted(Path(sys.argv[1]).glob("*.csv")):
    pts = []
    with open(path, newline="") as f:
        for row in csv.reader(f):
            try:
                pts.append((float(row[-2]), float(row[-1])))
            except (ValueError, IndexError):
                pass  # header or blank line
    clean = all(math.dist(a, b) <= MAX_STEP for a, b in zip(pts, pts[1:]))
    print(f"{path.name}: {'CLEAN' if clean else 'EVIL'}")
E
cat > track_pendulum.py <<'E'
import cv2
import numpy as np

cap = cv2.VideoCapture("/app/video/experiment_run.mp4")
kernel = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (7, 7))
with open("/home/user/observational_data.csv", "w") as out:
    out.write("frame_index,x,y\n")
    for i in range(int(cap.get(cv2.CAP_PROP_FRAME_COUNT))):
        ok, frame = cap.read()
        if not ok:
            break
        gray = cv2.cvtColor(frame, cv2.COLOR_BGR2GRAY)
        mask = (gray < (int(gray.min()) + np.median(gray[::8, ::8])) / 2).astype(np.uint8)
        mask = cv2.morphologyEx(mask, cv2.MORPH_OPEN, kernel)  # drop thin lines and specks
        n, _, stats, centres = cv2.connectedComponentsWithStats(mask)
        if n > 1:
            x, y = centres[1 + np.argmax(stats[1:, cv2.CC_STAT_AREA])]
            out.write(f"{i},{x:.3f},{y:.3f}\n")
E
cat > fit_model.py <<'E'
"""Levenberg-Marquardt fit of the damped oscillator, with the loss from fast_mse.so."""
import ctypes
import json
import numpy as np

lib = ctypes.CDLL("/home/user/src/fast_mse.so")
arr = np.ctypeslib.ndpointer(np.float64, flags="C")
lib.compute_mse.argtypes, lib.compute_mse.restype = [arr, arr, ctypes.c_int], ctypes.c_double
data = np.loadtxt("/home/user/observational_data.csv", delimiter=",", skiprows=1)
t, x = data[:, 0].copy(), data[:, 1].copy()


def model(p):
    A, omega, phi, gamma, C = p
    return A * np.cos(omega * t + phi) * np.exp(-gamma * t) + C


def loss(p):
    return lib.compute_mse(x, model(p), len(x))


spec = np.fft.rfft(x - x.mean(), 8192)
k = np.argmax(abs(spec))
p = np.array([np.ptp(x) / 2, 2 * np.pi * k / 8192, np.angle(spec[k]), 0.005, x.mean()])
mse, lam = loss(p), 1e-3
while True:
    J = np.column_stack([(model(p + h) - model(p - h)) / 2e-7 for h in np.eye(5) * 1e-7])
    H = J.T @ J
    q = p + np.linalg.solve(H + lam * np.diag(np.diag(H)), J.T @ (x - model(p)))
    new = loss(q)
    if not new <= mse:
        lam *= 10
        continue
    change = (mse - new) / max(mse, 1e-300)
    p, mse, lam = q, new, lam / 10
    if change < 1e-6:
        break
print("converged, MSE", mse)
with open("/home/user/model_params.json", "w") as f:
    json.dump(dict(zip(["A", "omega", "phi", "gamma", "C"], p.tolist())), f, indent=2)
E
python3 track_pendulum.py
python3 fit_model.py
