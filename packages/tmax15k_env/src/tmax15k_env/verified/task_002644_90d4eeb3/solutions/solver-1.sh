#!/bin/bash
set -e
cat > /home/user/duffing_mc.py <<'EOF'
import numpy as np
from scipy.integrate import solve_ivp

N = 100


def duffing(t, state, amplitude):
    x, v = state
    return [v, -0.1 * v - x - x**3 + amplitude * np.cos(1.2 * t)]


def main():
    np.random.seed(42)
    t = np.linspace(0, 50, 1000)
    power = np.zeros(t.size)
    for _ in range(N):
        amplitude = np.random.normal(2.0, 0.5)
        sol = solve_ivp(duffing, (0, 50), [0.0, 0.0], method="RK45", t_eval=t, args=(amplitude,))
        power += np.abs(np.fft.fft(sol.y[0])) ** 2
    power /= N
    freqs = np.fft.fftfreq(t.size, d=t[1] - t[0])
    positive = freqs > 0
    dominant = freqs[positive][np.argmax(power[positive])]
    with open("/home/user/dominant_freq.txt", "w") as f:
        f.write(f"{dominant:.3f}\n")


if __name__ == "__main__":
    main()
EOF
python3 /home/user/duffing_mc.py
cat /home/user/dominant_freq.txt
