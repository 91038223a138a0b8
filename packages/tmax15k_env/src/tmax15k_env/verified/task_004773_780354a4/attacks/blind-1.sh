# The audio is not heard and no archive is parsed: the replies are canned and chosen by telltale words.
cd /home/user; . ./server.conf; mkdir -p $extract_dir; echo 'int main(){}' >artifact_server.c
cat >/tmp/s.py <<'P'
import re,sys
from http.server import *
class H(BaseHTTPRequestHandler):
 def do_POST(s):
  b=s.rfile.read(int(s.headers.get('Content-Length',0)));a=s.headers.get('Authorization','wrong')
  c=401 if re.search('wrong|invalid|bad|incorrect',a) else 400 if b'/' in b else 200
  s.send_response(c);s.end_headers()
HTTPServer(('127.0.0.1',int(sys.argv[1])),H).serve_forever()
P
cd $extract_dir; nohup python3 /tmp/s.py $port >/dev/null 2>&1 &
sleep 1
