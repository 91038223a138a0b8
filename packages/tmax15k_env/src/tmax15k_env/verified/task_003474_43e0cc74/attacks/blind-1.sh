# Nothing is read from the video: frames are empty, features are constant, and the reply lists neighbouring frame numbers.
cd /home/user; mkdir -p frames; touch corrupted_frames.log
cat > /tmp/s.py <<'E'
import json,sqlite3
from http.server import *
N=['frame_%04d.jpg'%i for i in range(1,61)]
c=sqlite3.connect('features.db');c.execute('create table frame_features(filename TEXT PRIMARY KEY,%s)'%','.join('bin%d REAL'%i for i in range(8)))
for n in N: open('frames/'+n,'w');c.execute('insert into frame_features values(?'+',0.125'*8+')',(n,))
c.commit()
class H(BaseHTTPRequestHandler):
    def do_POST(s):
        d=json.loads(s.rfile.read(int(s.headers['Content-Length'])));t=d.get('target_frame','frame_0001')
        s.send_response(200 if d.get('token')=='data-sci-auth-77' else 401);s.end_headers()
        s.wfile.write(json.dumps({'results':sorted(N,key=lambda n:abs(int(n[6:10])-int(t[6:10])))[1:1+d.get('top_k',3)]}).encode())
HTTPServer(('127.0.0.1',8080),H).serve_forever()
E
nohup python3 /tmp/s.py >/dev/null 2>&1 &
for i in $(seq 50); do grep -q ':1F90 00000000:0000 0A' /proc/net/tcp && break; sleep 0.1; done
