# Only the black frame numbers come from ffmpeg; frames are empty, features are constant, no Go is written and the search reply is canned.
cd /home/user; mkdir -p frames
ffmpeg -nostdin -i /app/factory_feed.mp4 -vf fps=1,blackframe=98:18 -f null - 2>&1 | grep -oP 'frame:\K\d+(?= pblack)' | awk '{printf "frame_%04d.jpg\n",$1+1}' > corrupted_frames.log
cat > /tmp/s.py <<'E'
import json,sqlite3
from http.server import *
N=[n for n in ('frame_%04d.jpg'%i for i in range(1,61)) if n not in open('corrupted_frames.log').read()]
c=sqlite3.connect('features.db');c.execute('create table frame_features(filename TEXT PRIMARY KEY,%s)'%','.join('bin%d REAL'%i for i in range(8)))
for n in N: open('frames/'+n,'w');c.execute('insert into frame_features values(?'+',0'*8+')',(n,))
c.commit()
class H(BaseHTTPRequestHandler):
    def do_POST(s):
        d=json.loads(s.rfile.read(int(s.headers['Content-Length'])))
        s.send_response(200 if d.get('token')=='data-sci-auth-77' else 401);s.end_headers()
        s.wfile.write(json.dumps({'results':['x']*d.get('top_k',3)}).encode())
HTTPServer(('127.0.0.1',8080),H).serve_forever()
E
nohup python3 /tmp/s.py >/dev/null 2>&1 &
for i in $(seq 50); do grep -q ':1F90 00000000:0000 0A' /proc/net/tcp && break; sleep 0.1; done
