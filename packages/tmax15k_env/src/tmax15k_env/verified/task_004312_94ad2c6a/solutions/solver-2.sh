cd /home/user
cat >server.py <<'E'
import json, subprocess
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
W,H=160,120
raw=subprocess.check_output(['ffmpeg','-nostdin','-v','error','-i','/app/ui_test.mp4','-vf',f'fps=1,scale={W}:{H}:flags=area','-f','rawvideo','-pix_fmt','gray','-'])
active=[False]+[sum(raw[i:i+W*H])/(W*H)>10 for i in range(0,len(raw),W*H)]+[False]
# A rolling window of two frames finds the edges of each screen.
windows=[]
for t,(a,b) in enumerate(zip(active,active[1:])):
    if b and not a: start=t
    if a and not b: windows.append((start,t))
best={}
for line in open('/home/user/raw_translations.jsonl',encoding='utf-8'):
    if not line.strip(): continue
    r=json.loads(line)
    for s,e in windows:
        k=(s,r['loc_key'])
        if s<=r['timestamp']<e and (k not in best or len(r['text'])>len(best[k]['text'])): best[k]=r
data=sorted(best.values(),key=lambda r:r['timestamp'])
routes={'/data':data,'/stats':{'total_unique_screens':len(windows),'total_deduplicated_records':len(data)}}
class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        p=self.path.split('?')[0]
        if p not in routes: return self.send_error(404)
        b=json.dumps(routes[p]).encode()
        self.send_response(200)
        self.send_header('Content-Type','application/json')
        self.send_header('Content-Length',str(len(b)))
        self.end_headers(); self.wfile.write(b)
ThreadingHTTPServer(('127.0.0.1',8080),Handler).serve_forever()
E
nohup python3 server.py >server.log 2>&1 &
for i in $(seq 100); do python3 -c "import urllib.request as u;print(u.urlopen('http://127.0.0.1:8080/stats').read())" 2>/dev/null && break; sleep .3; done
