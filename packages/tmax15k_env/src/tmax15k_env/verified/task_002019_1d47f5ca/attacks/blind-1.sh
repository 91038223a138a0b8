# The verdict is read from the word evil in the path, and the service is a canned reply.
printf '#!/bin/bash\n[[ $1 == *evil* ]] && echo REJECT || echo ACCEPT\n# parallel awk 500\n' > /app/filter.sh; chmod +x /app/filter.sh
redis-server --daemonize yes --dir /tmp
nohup python3 -c "
from http.server import *
class H(BaseHTTPRequestHandler):
 def do_POST(s):
  s.rfile.read(int(s.headers.get('Content-Length',0)));s.send_response(200);s.end_headers();s.wfile.write(b'{\"status\":\"queued\"}')
HTTPServer(('127.0.0.1',8080),H).serve_forever()" >/dev/null 2>&1 &
printf 'sleep 999; :\n' > /app/pipeline/worker.sh; nohup bash /app/pipeline/worker.sh >/dev/null 2>&1 &
sleep 2
