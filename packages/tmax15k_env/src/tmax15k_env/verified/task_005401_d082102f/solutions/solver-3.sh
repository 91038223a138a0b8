cd /app/fastalgo
sed -i '/PERTURBATION/d' CMakeLists.txt
cat >>CMakeLists.txt <<'S'
target_link_directories(fastalgo PRIVATE /app/proprietary)
target_link_libraries(fastalgo PRIVATE algo)
set_target_properties(fastalgo PROPERTIES BUILD_RPATH /app/proprietary INSTALL_RPATH /app/proprietary)
S
rm -rf /tmp/fastalgo-build; cp -r /app/fastalgo /tmp/fastalgo-build
PIP_BREAK_SYSTEM_PACKAGES=1 python3 -m pip install -q --no-index --no-build-isolation /tmp/fastalgo-build
cat >/app/compute_node.py <<'S'
import socketserver
import threading
import fastalgo
from flask import Flask, jsonify, request

app = Flask(__name__)

@app.post('/process')
def process():
    try:
        return jsonify(status='success', output=fastalgo.process_data(request.get_json(force=True)['input']))
    except (KeyError, TypeError, OverflowError):
        return jsonify(status='error'), 400

class Heartbeat(socketserver.StreamRequestHandler):
    def handle(self):
        for line in self.rfile:
            if line == b'HEARTBEAT\n':
                self.wfile.write(b'ALIVE\n')

class Server(socketserver.ThreadingTCPServer):
    allow_reuse_address = True
    daemon_threads = True

if __name__ == '__main__':
    threading.Thread(target=Server(('0.0.0.0', 8081), Heartbeat).serve_forever, daemon=True).start()
    app.run(host='0.0.0.0', port=8080)
S
cd /app; nohup python3 /app/compute_node.py >/tmp/node.log 2>&1 &
echo $! >/app/service.pid
for i in $(seq 100); do (echo >/dev/tcp/127.0.0.1/8080) 2>/dev/null && break; sleep .2; done
