cd /home/user
cat >server.py <<'P'
import cv2, json, numpy as np
from flask import Flask, request, jsonify
cap = cv2.VideoCapture('/app/aero_mesh_sim.mp4'); frames = []
while (r := cap.read())[0]: frames.append(cv2.cvtColor(r[1], cv2.COLOR_BGR2GRAY))
frames = np.array(frames)
app = Flask(__name__)
@app.route('/analyze_mesh', methods=['POST'])
def analyze():
    b = request.get_json(force=True)
    try: x0, y0, x1, y1 = (int(b[k]) for k in ('x_min', 'y_min', 'x_max', 'y_max'))
    except (KeyError, TypeError, ValueError): return jsonify(error='invalid box'), 400
    box = frames[:, y0:y1, x0:x1]
    if not box.size: return jsonify(error='empty box'), 400
    s = box.mean(axis=(1, 2))
    f = float((abs(np.fft.rfft(s))[1:].argmax() + 1) * 30 / len(s))
    base = json.load(open('/app/baseline_freqs.json')).get(f'{x0},{y0},{x1},{y1}')
    return jsonify(dominant_frequency=f, is_divergent=base is not None and abs(f - base) > 0.05)
app.run('127.0.0.1', 8080)
P
nohup python3 server.py >server.log 2>&1 </dev/null &
for i in $(seq 200); do (: </dev/tcp/127.0.0.1/8080) 2>/dev/null && { echo ready >service_ready.txt; break; }; sleep .2; done
python3 -c "import urllib.request as u;print(u.urlopen('http://127.0.0.1:8080/analyze_mesh',b'{\"x_min\":100,\"y_min\":100,\"x_max\":200,\"y_max\":200}').read())"
