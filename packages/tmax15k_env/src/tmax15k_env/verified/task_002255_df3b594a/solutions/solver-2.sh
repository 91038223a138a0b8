mkdir -p /home/user; cd /home/user
cat >server.py <<'P'
import wave, sqlite3, json, itertools, collections, numpy as np
from http.server import *
w = wave.open('/app/endpoints.wav'); sr = w.getframerate()
x = np.frombuffer(w.readframes(w.getnframes()), '<i2').astype(float)
n = sr // 25; t = np.arange(n) / sr
def digit(b):
    if b.std() < .2 * abs(x).max(): return None
    best = lambda fs: int(np.argmax([abs(b @ np.exp(2j * np.pi * f * t)) for f in fs]))
    return ['123', '456', '789', '*0#'][best([697, 770, 852, 941])][best([1209, 1336, 1477])]
src, dst = [int(k) for k, g in itertools.groupby(digit(x[i:i+n]) for i in range(0, len(x)-n+1, n)) if k and len(list(g)) > 1]
adj = collections.defaultdict(list)
for a, b in sqlite3.connect('/app/topology.db').execute('select source,target from edges'): adj[a].append(b)
paths = {src: [src]}; todo = [src]
for a in todo:
    for b in adj[a]:
        if b not in paths: paths[b] = paths[a] + [b]; todo.append(b)
body = json.dumps({'path': paths[dst]}).encode()
class H(BaseHTTPRequestHandler):
    def do_GET(s):
        if s.path.split('?')[0] != '/path': return s.send_error(404)
        s.send_response(200); s.send_header('Content-Type', 'application/json'); s.send_header('Content-Length', len(body)); s.end_headers(); s.wfile.write(body)
ThreadingHTTPServer(('127.0.0.1', 8080), H).serve_forever()
P
nohup python3 server.py >server.log 2>&1 </dev/null &
for i in $(seq 100); do (: </dev/tcp/127.0.0.1/8080) 2>/dev/null && break; sleep .2; done
python3 -c "import urllib.request as u;print(u.urlopen('http://127.0.0.1:8080/path').read())"
