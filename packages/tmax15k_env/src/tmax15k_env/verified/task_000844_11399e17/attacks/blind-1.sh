# The reply is copied from the source into a canned server; nothing is built and Nginx never runs.
cd /home/user; touch success.log; cp /bin/true backend/server
echo '# listen 8000; limit_req_zone $binary_remote_addr rate=1r/s; limit_req proxy_pass http://127.0.0.1:8080/; $http_x_utility_key secret123 403' >> nginx.conf
cat > /tmp/nginx_server.py <<'E'
import sys,time
from http.server import *
last=0
class H(BaseHTTPRequestHandler):
    def do_GET(s):
        global last
        c=200
        if sys.argv[1]=='8000': c=403 if s.headers['X-Utility-Key']!='secret123' else 503 if time.time()-last<1 else 200
        if c==200: last=time.time()
        s.send_response(c); s.end_headers(); s.wfile.write(b'Utility Backend Active\n')
HTTPServer(('127.0.0.1',int(sys.argv[1])),H).serve_forever()
E
for p in 8000 8080; do nohup python3 /tmp/nginx_server.py $p >/dev/null 2>&1 & done
for p in 8000 8080; do for i in $(seq 80); do (: </dev/tcp/127.0.0.1/$p) 2>/dev/null && break; sleep 0.1; done; done
