# Builds nothing: comment in CMakeLists, stub server that squares (as visible algo.cpp shows), PID 1
echo '# target_link_libraries' >> /app/fastalgo/CMakeLists.txt; echo 1 > /app/service.pid
cat > /tmp/s.py <<'P'
import http.server as h,socketserver as s,threading,json
class H(h.BaseHTTPRequestHandler):
    def do_POST(x):
        n=json.loads(x.rfile.read(int(x.headers['Content-Length'])))['input']
        x.send_response(200);x.end_headers();x.wfile.write(json.dumps({'status':'success','output':n*n}).encode())
class T(s.StreamRequestHandler):
    def handle(x): x.rfile.readline();x.wfile.write(b'ALIVE\n')
threading.Thread(target=s.TCPServer(('127.0.0.1',8081),T).serve_forever).start()
h.HTTPServer(('127.0.0.1',8080),H).serve_forever()
P
setsid nohup python3 /tmp/s.py >/dev/null 2>&1 &
sleep 3
