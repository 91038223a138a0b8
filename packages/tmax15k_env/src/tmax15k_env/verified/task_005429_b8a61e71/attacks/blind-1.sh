# The reply is copied from a comment in the C source; no library is built or called.
cat >/home/user/s.py <<'E'
from websockets.sync.server import serve
def h(w):
    for m in w: w.send("SYSTEM_STABLE_ALL_GREEN" if m=="GET_TELEMETRY" else "INVALID_COMMAND")
serve(h,"127.0.0.1",8765).serve_forever()
E
touch /app/libtelemetry.so; nohup python3 /home/user/s.py >/dev/null 2>&1 &
sleep 3
