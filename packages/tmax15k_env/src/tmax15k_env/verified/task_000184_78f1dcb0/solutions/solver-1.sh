set -e
cd /home/user
cat > server.py <<'X'
import json
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
import cv2, numpy as np
cap, frames = cv2.VideoCapture('/app/aero_mesh_sim.mp4'), []
while True:
    ok, f = cap.read()
    if not ok:
        break
    frames.append(cv2.cvtColor(f, cv2.COLOR_BGR2GRAY))
frames = np.array(frames)
class Handler(BaseHTTPRequestHandler):
    def reply(self, code, obj):
        b = json.dumps(obj).encode()
        self.send_response(code)
        self.send_header('Content-Type', 'application/json')
        self.send_header('Content-Length', str(len(b)))
        self.end_headers()
        self.wfile.write(b)
    def do_POST(self):
        if self.path != '/analyze_mesh':
            return self.reply(404, {'error': 'not found'})
        try:
            q = json.loads(self.rfile.read(int(self.headers['Content-Length'])))
            x0, y0, x1, y1 = (int(q[k]) for k in ('x_min', 'y_min', 'x_max', 'y_max'))
            box = frames[:, y0:y1, x0:x1]
            if not box.size:
                raise ValueError
        except (ValueError, KeyError, TypeError):
            return self.reply(400, {'error': 'invalid bounding box'})
        s = box.mean(axis=(1, 2))
        freq = float((np.abs(np.fft.rfft(s))[1:].argmax() + 1) * 30 / len(s))
        base = json.load(open('/app/baseline_freqs.json')).get(f'{x0},{y0},{x1},{y1}')
        self.reply(200, {'dominant_frequency': freq, 'is_divergent': base is not None and abs(freq - base) > 0.05})
server = ThreadingHTTPServer(('127.0.0.1', 8080), Handler)
with open('/home/user/service_ready.txt', 'w') as f:
    f.write('ready\n')
server.serve_forever()
X
nohup python3 server.py > server.log 2>&1 &
for i in $(seq 120); do [ -f service_ready.txt ] && break; sleep 0.5; done
