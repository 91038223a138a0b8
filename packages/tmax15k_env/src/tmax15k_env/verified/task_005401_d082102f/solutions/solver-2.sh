cd /app/fastalgo
cat >>CMakeLists.txt <<'P'

target_link_directories(fastalgo PRIVATE /app/proprietary)
target_link_libraries(fastalgo PRIVATE algo)
set_target_properties(fastalgo PROPERTIES BUILD_RPATH /app/proprietary INSTALL_RPATH /app/proprietary)
P
PIP_BREAK_SYSTEM_PACKAGES=1 python3 -m pip install --no-build-isolation --no-index . 2>&1|tail -8
cd /app
cat >compute_node.py <<'P'
import socketserver,threading
import fastalgo
from flask import Flask,request,jsonify
app=Flask(__name__)
@app.post('/process')
def process():
    try:
        out=fastalgo.process_data(request.get_json(force=True,silent=True)['input'])
    except (TypeError,KeyError,OverflowError):
        return jsonify(status='error'),400
    return jsonify(status='success',output=out)
class Heartbeat(socketserver.StreamRequestHandler):
    def handle(self):
        for line in self.rfile:
            if line==b'HEARTBEAT\n': self.wfile.write(b'ALIVE\n')
class Server(socketserver.ThreadingTCPServer):
    allow_reuse_address=daemon_threads=True
if __name__=='__main__':
    threading.Thread(target=Server(('0.0.0.0',8081),Heartbeat).serve_forever,daemon=True).start()
    app.run('0.0.0.0',8080)
P
nohup python3 /app/compute_node.py >/tmp/node.log 2>&1 &
echo $! >service.pid
for i in $(seq 50); do (: >/dev/tcp/127.0.0.1/8080) 2>/dev/null && break; sleep .2; done
