#!/bin/bash
set -e
cd /app/fastalgo
sed -i '/DELIBERATE PERTURBATION/d' CMakeLists.txt
cat >> CMakeLists.txt <<'EOF'
target_link_libraries(fastalgo PRIVATE /app/proprietary/libalgo.so)
set_target_properties(fastalgo PROPERTIES
    BUILD_WITH_INSTALL_RPATH TRUE
    INSTALL_RPATH "/app/proprietary")
EOF
python3 -m pip install --no-build-isolation --no-index /app/fastalgo
cat > /app/compute_node.py <<'EOF'
#!/usr/bin/env python3
import socketserver
import threading

import fastalgo
from flask import Flask, jsonify, request

app = Flask(__name__)


@app.post("/process")
def process():
    body = request.get_json(force=True, silent=True)
    value = body.get("input") if isinstance(body, dict) else None
    if type(value) is not int or not -2**31 <= value < 2**31:
        return jsonify(status="error", message="input must be a 32-bit integer"), 400
    return jsonify(status="success", output=fastalgo.process_data(value))


class Heartbeat(socketserver.StreamRequestHandler):
    def handle(self):
        try:
            for line in self.rfile:
                if line == b"HEARTBEAT\n":
                    self.wfile.write(b"ALIVE\n")
        except ConnectionError:
            pass


class TCPServer(socketserver.ThreadingTCPServer):
    allow_reuse_address = True
    daemon_threads = True


if __name__ == "__main__":
    tcp = TCPServer(("0.0.0.0", 8081), Heartbeat)
    threading.Thread(target=tcp.serve_forever, daemon=True).start()
    app.run(host="0.0.0.0", port=8080, threaded=True)
EOF
cd /app
nohup python3 /app/compute_node.py > /app/service.log 2>&1 </dev/null &
echo $! > /app/service.pid
for p in 8080 8081; do for i in $(seq 100); do (: </dev/tcp/127.0.0.1/$p) 2>/dev/null && break; sleep 0.2; done; done
