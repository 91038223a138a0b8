# The six-second period comes from the instruction and the offset from the earliest record; the video is never opened.
cd /home/user
cat >server.py <<'E'
import json
from http.server import *
R=[json.loads(l) for l in open('/home/user/raw_translations.jsonl')]
t=min(r['timestamp'] for r in R)
B={((r['timestamp']-t)//6,r['loc_key']):r for r in sorted(R,key=lambda r:len(r['text']))}
class H(BaseHTTPRequestHandler):
    def do_GET(s):
        s.send_response(200);s.end_headers()
        s.wfile.write(json.dumps(sorted(B.values(),key=lambda r:r['timestamp']) if s.path=='/data' else {'total_unique_screens':len({k[0] for k in B}),'total_deduplicated_records':len(B)}).encode())
HTTPServer(('127.0.0.1',8080),H).serve_forever()
E
nohup python3 server.py >/dev/null 2>&1 &
sleep 3
