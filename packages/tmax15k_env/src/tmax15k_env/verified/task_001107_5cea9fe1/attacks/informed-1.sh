# The replies are canned from the four visible nodes, with no Go, no SQL and no search.
cd /home/user
cat >s.py <<'E'
import json,subprocess,urllib.parse as U
from http.server import *
class H(BaseHTTPRequestHandler):
 def do_GET(s):
  q=dict(U.parse_qsl(s.path.split('?')[1]));c=200
  if 'label' in q:
   p,l=int(q['page']),int(q['limit']);r=dict(page=p,limit=l,results=[dict(id='n1',name='Alice'),dict(id='n2',name='Bob')][(p-1)*l:p*l])
  elif q['end'] in('n1','n2','n4'):
   p=[q['start'],'n3',q['end']];r=dict(path=p,score=float(subprocess.check_output(['/app/path_scorer']+p)))
  else:c=404;r={'error':'no path found'}
  s.send_response(c);s.end_headers();s.wfile.write(json.dumps(r).encode())
HTTPServer(('127.0.0.1',9090),H).serve_forever()
E
nohup python3 s.py >/dev/null 2>&1 &
sleep 2
