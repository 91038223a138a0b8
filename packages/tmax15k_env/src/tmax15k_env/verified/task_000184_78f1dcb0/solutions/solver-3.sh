cd /home/user
cat >server.py <<'S'
import json
import cv2
import numpy as np
from flask import Flask, jsonify, request

cap = cv2.VideoCapture('/app/aero_mesh_sim.mp4')
frames = []
while True:
    ok, frame = cap.read()
    if not ok:
        break
    frames.append(cv2.cvtColor(frame, cv2.COLOR_BGR2GRAY))
frames = np.array(frames)
app = Flask(__name__)

@app.post('/analyze_mesh')
def analyze():
    try:
        d = request.get_json(force=True)
        x0, y0, x1, y1 = (int(d[k]) for k in ('x_min', 'y_min', 'x_max', 'y_max'))
    except (KeyError, TypeError, ValueError):
        return jsonify(error='invalid box'), 400
    box = frames[:, y0:y1, x0:x1]
    if not box.size:
        return jsonify(error='empty box'), 400
    signal = box.mean(axis=(1, 2))
    freq = float((np.abs(np.fft.rfft(signal))[1:].argmax() + 1) * 30 / len(signal))
    with open('/app/baseline_freqs.json') as f:
        expected = json.load(f).get(f'{x0},{y0},{x1},{y1}')
    return jsonify(dominant_frequency=freq, is_divergent=expected is not None and abs(freq - expected) > 0.05)

if __name__ == '__main__':
    app.run(host='127.0.0.1', port=8080)
S
nohup python3 server.py >/tmp/server.log 2>&1 &
for i in $(seq 200); do (echo >/dev/tcp/127.0.0.1/8080) 2>/dev/null && { echo ready >service_ready.txt; break; }; sleep .2; done
