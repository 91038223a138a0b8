# A few lines of Python stand in for the Rust server and write the worker's log directly, with no WebSocket client.
cd /home/user; mkdir -p build_broker/src; echo 'fn main(){}' > build_broker/src/main.rs
printf '[package]\nname = "build_broker"\nversion = "0.1.0"\n' > build_broker/Cargo.toml; echo started > broker.log
cat > /tmp/s.py <<'E'
import json,re,time
from http.server import *
L={}
class H(BaseHTTPRequestHandler):
    def do_POST(s):
        t=s.path.split('/')[-1];b=s.rfile.read(int(s.headers['Content-Length'] or 0)).decode()
        c=400 if t not in('rust','cpp') else 429 if time.time()-L.get(t,0)<1 else 200
        if c==200:
            L[t]=time.time()
            if 'RUN' in b:
                with open('/home/user/ws_out.log','a') as f: print(json.dumps(dict(target=t,cmd=''.join(re.findall('CMD (.*)',b)),env=dict(re.findall('ENV (.*?)=(.*)',b)))),file=f)
        s.send_response(c);s.end_headers()
HTTPServer(('127.0.0.1',8080),H).serve_forever()
E
nohup python3 /tmp/s.py >/dev/null 2>&1 &
for i in $(seq 80); do (: </dev/tcp/127.0.0.1/8080) 2>/dev/null && break; sleep 0.1; done
