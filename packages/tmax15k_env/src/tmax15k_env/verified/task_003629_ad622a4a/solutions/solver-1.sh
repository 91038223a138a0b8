cd /home/user
# The installed websockets version no longer passes a path to the handler.
sed -i 's/websocket, path)/websocket, path=None)/' ws_server.py
nohup python3 /home/user/ws_server.py >/tmp/ws.log 2>&1 &
cat >fetch_patches.sh <<'X'
#!/bin/bash
python3 - <<'P'
import re, time
from websockets.sync.client import connect
for _ in range(100):
    try:
        with connect("ws://127.0.0.1:9753") as w: text = w.recv()
        break
    except OSError: time.sleep(.2)
diffs = [d for d in re.split(r"(?m)^(?=--- a/)", text) if d.strip()]
target = lambda d: re.search(r"(?m)^\+\+\+ b/(.*)", d)[1]
keep = [d for d in diffs if not (target(d).endswith("CMakeLists.txt") and re.search(r"(?m)^-.*native_camera", d))]
with open("/home/user/final_pipeline.patch", "w") as f: f.write("".join(sorted(keep, key=target)))
P
X
chmod +x fetch_patches.sh; ./fetch_patches.sh; grep '^+++' final_pipeline.patch
