#!/bin/bash
set -euo pipefail
cat > /home/user/server.py <<'EOF'
#!/usr/bin/env python3
"""Serve the shortest path between the two nodes dialled in endpoints.wav."""
import json
import sqlite3
import wave
from collections import defaultdict, deque
from contextlib import closing
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import groupby
from urllib.parse import urlsplit

import numpy as np

LOW, HIGH = (697, 770, 852, 941), (1209, 1336, 1477, 1633)
KEYS = ("123A", "456B", "789C", "*0#D")


def decode_dtmf(path):
    with wave.open(path) as w:
        rate = w.getframerate()
        audio = np.frombuffer(w.readframes(w.getnframes()), "<i2")[::w.getnchannels()].astype(float)
    size = rate // 40
    basis = np.exp(-2j * np.pi * np.outer(LOW + HIGH, np.arange(size)) / rate)
    threshold = 0.1 * np.abs(audio).max()
    keys = []
    for start in range(0, len(audio) - size + 1, size):
        frame = audio[start:start + size]
        power = np.abs(basis @ frame)
        keys.append(KEYS[power[:4].argmax()][power[4:].argmax()] if frame.std() > threshold else None)
    return [key for key, run in groupby(keys) if key and len(list(run)) >= 2]


def shortest_path(source, target):
    graph = defaultdict(list)
    with closing(sqlite3.connect("/app/topology.db")) as db:
        for a, b in db.execute("SELECT source, target FROM edges"):
            graph[a].append(b)
    queue, seen = deque([[source]]), {source}
    while queue:
        path = queue.popleft()
        if path[-1] == target:
            return path
        for node in graph[path[-1]]:
            if node not in seen:
                seen.add(node)
                queue.append(path + [node])
    raise SystemExit(f"no path from {source} to {target}")


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        if urlsplit(self.path).path != "/path":
            self.send_error(404)
            return
        body = json.dumps({"path": self.server.route}).encode()
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)


if __name__ == "__main__":
    source, target = map(int, decode_dtmf("/app/endpoints.wav"))
    route = shortest_path(source, target)
    server = ThreadingHTTPServer(("127.0.0.1", 8080), Handler)
    server.route = route
    server.serve_forever()
EOF
nohup python3 /home/user/server.py > /home/user/server.log 2>&1 < /dev/null &
for _ in $(seq 60); do
    python3 -c 'import urllib.request as u; print(u.urlopen("http://127.0.0.1:8080/path").read().decode())' 2>/dev/null && exit 0
    sleep 0.5
done
exit 1
