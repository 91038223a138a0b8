#!/bin/bash
set -e
cd /home/user
cd /home/user/smuggler
sed -i 's/^CFLAGS=-O2/& -fPIC/; s/$(CC) -o libsmuggler.so/$(CC) -shared -o libsmuggler.so/' Makefile
make clean; make
sed -i -e 's/^# BUG: Import order.*/# smuggler checks this variable at import time, so set it first.\nos.environ["SMUGGLER_MODE"] = "CI"\n/' \
  -e '/def setUp/,+2d' tests/test_smuggler.py
python3 -m unittest discover tests
cd /home/user/target; go build -o server server.go
cat > /home/user/benchmark.py <<'E'
import json, os, socket, subprocess, sys, time

os.environ["SMUGGLER_MODE"] = "CI"
sys.path.insert(0, "/home/user/smuggler")
import smuggler

server = subprocess.Popen(["/home/user/target/server"])
try:
    for _ in range(100):
        try:
            socket.create_connection(("127.0.0.1", 8080), 1).close()
            break
        except OSError:
            time.sleep(0.1)
    else:
        sys.exit("target server did not start")
    sent, start = 0, time.perf_counter()
    while time.perf_counter() - start < 3:
        if smuggler.send_fuzz("127.0.0.1", 8080) == 1:
            sent += 1
    duration = time.perf_counter() - start
finally:
    server.terminate()
    server.wait()
with open("/home/user/benchmark.json", "w") as f:
    json.dump({"status": "success", "duration": duration, "requests_sent": sent}, f)
E
python3 /home/user/benchmark.py; cat /home/user/benchmark.json
