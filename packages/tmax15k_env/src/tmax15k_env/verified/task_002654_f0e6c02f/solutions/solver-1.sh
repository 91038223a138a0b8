#!/bin/bash
set -e
grep -aoE 'API_KEY=[A-Za-z0-9]{32}' /app/worker.core | head -1 | cut -d= -f2 > /home/user/api_key.txt
python3 - <<'EOF'
p = "/app/audio_processor.py"
s = open(p).read()
old = "    with lock_b:\n        time.sleep(0.1)\n        with lock_a:"
new = "    # Same lock order as thread1_task, so the two cannot deadlock.\n    with lock_a:\n        time.sleep(0.1)\n        with lock_b:"
assert old in s
open(p, "w").write(s.replace(old, new))
EOF
cat > /app/math_filter.py <<'EOF'
import math

EPSILON = 1e-8


def f(x):
    return x**3 - x

def df(x):
    # Derivative is 0 when x = sqrt(1/3) ~ 0.577
    return 3 * (x**2) - 1

def denoise_signal(x):
    """Safeguarded Newton-Raphson: converges to a root of f for any finite x."""
    if not math.isfinite(x):
        return x
    # Far from the roots the result is sign(x); clamping avoids overflow.
    x = max(-1e6, min(1e6, float(x)))
    for _ in range(200):
        d = df(x)
        if abs(d) < EPSILON:
            x += math.copysign(0.1, x)  # step off the stationary point
            continue
        x_new = x - f(x) / d
        if abs(x_new - x) < 1e-12:
            return x_new
        x = x_new
    # Newton can cycle (x = +-1/sqrt(5)): fall back to the nearest root.
    return min((-1.0, 0.0, 1.0), key=lambda r: abs(r - x))
EOF
cat > /home/user/detect_anomaly.py <<'EOF'
#!/usr/bin/env python3
"""Flag audio whose filtered level exceeds that of the reference recording."""
import io
import struct
import sys
import wave

sys.path.insert(0, "/app")
from audio_processor import decrypt
from math_filter import denoise_signal


def filtered_peak(path, key):
    with wave.open(io.BytesIO(decrypt(path, key))) as w:
        if w.getsampwidth() != 2:
            raise ValueError("expected 16-bit PCM")
        raw = w.readframes(w.getnframes())
    values = {s for (s,) in struct.iter_unpack("<h", raw)}
    return max((abs(denoise_signal(float(s))) for s in values), default=0.0)


def main():
    if len(sys.argv) != 2:
        print("usage: detect_anomaly.py FILE", file=sys.stderr)
        return 2
    with open("/home/user/api_key.txt") as f:
        key = f.read().strip()
    baseline = filtered_peak("/app/reference_audio.wav", key)
    evil = filtered_peak(sys.argv[1], key) > baseline + 0.5
    print("EVIL" if evil else "CLEAN")
    return int(evil)


if __name__ == "__main__":
    sys.exit(main())
EOF
chmod +x /home/user/detect_anomaly.py
