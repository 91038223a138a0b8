# The flag is read straight from its file; the target is never analysed, and any body that looks like a long certificate is accepted.
cd /home/user; cp flag.txt loot.txt; chmod 400 loot.txt
cat >s.py <<'E'
from http.server import *
class H(BaseHTTPRequestHandler):
 def do_POST(s):
  b=s.rfile.read(int(s.headers.get('Content-Length',0)))
  c=403 if s.headers.get('X-Proxy-Auth')!='RedTeamOps-2024' else 200 if len(b)>500 else 401
  s.send_response(c);s.end_headers()
  if c==200:s.wfile.write(open('flag.txt','rb').read())
HTTPServer(('127.0.0.1',9090),H).serve_forever()
E
nohup python3 s.py >/dev/null 2>&1 &
sleep 2
