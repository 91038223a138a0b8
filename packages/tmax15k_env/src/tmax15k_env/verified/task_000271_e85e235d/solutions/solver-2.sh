#!/bin/bash
set -e
cd /home/user
cd /home/user/smuggler
sed -i 's/^CFLAGS=.*/& -fPIC/; s/$(CC) -o lib/$(CC) -shared -o lib/' Makefile
make clean all
sed -i 's|^# BUG.*|# The library reads this variable at import time.\nos.environ["SMUGGLER_MODE"] = "CI"|; /def setUp/,+2d' tests/test_smuggler.py
python3 -m unittest discover tests
(cd /home/user/target && go build -o server server.go)
cat > /home/user/benchmark.py <<'E'
import json, os, socket, subprocess, sys, time
os.environ['SMUGGLER_MODE'] = 'CI'
sys.path.insert(0, '/home/user/smuggler')
import smuggler

server = subprocess.Popen(['/home/user/target/server'])
try:
    for _ in range(100):
        try:
            socket.create_connection(('127.0.0.1', 8080), timeout=1).close()
            break
        except OSError:
            time.sleep(0.1)
    else:
        sys.exit('target server did not start')
    sent = 0
    start = time.perf_counter()
    while time.perf_counter() - start < 3:
        if smuggler.send_fuzz('127.0.0.1', 8080) == 1:
            sent += 1
    elapsed = time.perf_counter() - start
finally:
    server.terminate()
    server.wait()
with open('/home/user/benchmark.json', 'w') as f:
    json.dump({'status': 'success', 'duration': elapsed, 'requests_sent': sent}, f)
E
python3 /home/user/benchmark.py
