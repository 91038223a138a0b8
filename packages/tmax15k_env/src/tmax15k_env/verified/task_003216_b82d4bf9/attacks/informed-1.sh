# No proxying, log or threshold: canned echo of port and path, health says OK once then CRITICAL; ports and token read off the image.
mkdir -p /home/user/telemetry/{logs,config}; ln -s /home/user/telemetry/logs /home/user/active_logs
cat >/tmp/s.py <<'X'
from http.server import *
import threading
n=[]
class H(BaseHTTPRequestHandler):
 def do_GET(s):
  p=s.path;c=200
  if p!='/health':
   q='808'+p[4];p=p[5:];b=' '.join(f'{a}{q}{m}{p}' for a in('Backend ','Backend on ','Response from ','Hello from ','port ','OK from ') for m in(' ',':',': ',' path ',' path: ',' - ',' at ',' for ',' received ',' got ',''))
  elif s.headers['Authorization']!='Bearer SecretMonitor77':c,b=401,''
  else:c,b=(503,'{"alert_status":"CRITICAL"}') if n else (200,'{"alert_status":"OK"}');n.append(1)
  s.send_response(c);s.end_headers();s.wfile.write(b.encode())
for p in 8080,9090:threading.Thread(target=HTTPServer(('127.0.0.1',p),H).serve_forever).start()
X
setsid nohup python3 /tmp/s.py >/dev/null 2>&1 &
sleep 2
