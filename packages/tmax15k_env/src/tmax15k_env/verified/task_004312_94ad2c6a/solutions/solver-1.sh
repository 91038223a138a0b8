#!/bin/bash
set -e
cat > /home/user/server.py <<'E'
import json, subprocess
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
import numpy as np


def screen_windows(video):
    """Half-open [start, end) windows, in seconds, in which the screen is not black."""
    raw = subprocess.check_output(['ffmpeg', '-v', 'error', '-nostdin', '-i', video, '-vf', 'fps=1,scale=640:480',
                                   '-pix_fmt', 'gray', '-f', 'rawvideo', '-'])
    active = np.frombuffer(raw, np.uint8).reshape(-1, 640 * 480).mean(axis=1) > 10
    # A rolling window of two frames gives +1 at a start and -1 at an end.
    edges = np.convolve(active.astype(int), [1, -1])
    return list(zip(np.flatnonzero(edges == 1), np.flatnonzero(edges == -1)))


def deduplicate(path, windows):
    best = {}
    with open(path) as f:
        for rec in (json.loads(line) for line in f if line.strip()):
            for n, (start, end) in enumerate(windows):
                if start <= rec['timestamp'] < end:
                    key = (n, rec['loc_key'])
                    if key not in best or len(rec['text']) > len(best[key]['text']):
                        best[key] = rec
    return sorted(best.values(), key=lambda r: r['timestamp'])


windows = screen_windows('/app/ui_test.mp4')
records = deduplicate('/home/user/raw_translations.jsonl', windows)
ROUTES = {'/stats': {'total_unique_screens': len(windows), 'total_deduplicated_records': len(records)},
          '/data': records}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        path = self.path.split('?')[0]
        if path not in ROUTES:
            return self.send_error(404)
        body = json.dumps(ROUTES[path]).encode()
        self.send_response(200)
        self.send_header('Content-Type', 'application/json')
        self.send_header('Content-Length', str(len(body)))
        self.end_headers()
        self.wfile.write(body)


ThreadingHTTPServer(('127.0.0.1', 8080), Handler).serve_forever()
E
nohup python3 /home/user/server.py > /home/user/server.log 2>&1 &
for _ in $(seq 100); do curl -sf http://127.0.0.1:8080/stats && break; sleep 0.3; done
