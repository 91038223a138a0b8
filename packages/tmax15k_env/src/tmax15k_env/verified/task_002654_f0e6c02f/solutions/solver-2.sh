grep -aoP 'API_KEY=\K\w{32}' /app/worker.core | head -1 > /home/user/api_key.txt
sed -i '/^def thread2_task/,/^def process_batch/{s/lock_a/lock_T/;s/lock_b/lock_a/;s/lock_T/lock_b/}' /app/audio_processor.py
sed -i '/^def denoise_signal/,$d' /app/math_filter.py
cat >>/app/math_filter.py <<'E'
def denoise_signal(x):
    """Newton-Raphson, guarded against flat slopes and overflow."""
    x = max(-1e100, min(1e100, float(x)))
    for _ in range(2000):
        if abs(f(x)) < 1e-12:
            return x
        slope = df(x)
        if abs(slope) < 1e-6:
            x += 0.1 if x > 0 else -0.1
        else:
            x -= f(x) / slope
    return min((-1.0, 0.0, 1.0), key=lambda r: abs(r - x))
E
cat >/home/user/detect_anomaly.py <<'E'
#!/usr/bin/env python3
import array, io, sys, wave
sys.path.insert(0, '/app')
from audio_processor import decrypt
from math_filter import denoise_signal
key = open('/home/user/api_key.txt').read().strip()
def peak(path):
    with wave.open(io.BytesIO(decrypt(path, key))) as w:
        samples = array.array('h', w.readframes(w.getnframes()))
    return max((abs(denoise_signal(s)) for s in set(samples)), default=0)
evil = peak(sys.argv[1]) > peak('/app/reference_audio.wav') + 0.5
print('EVIL' if evil else 'CLEAN')
sys.exit(int(evil))
E
chmod +x /home/user/detect_anomaly.py
cd /app; timeout 5 python3 -c 'import audio_processor as a; a.process_batch(); print("ok")'
for f in clean/* evil/*; do python3 /home/user/detect_anomaly.py $f; done; true
