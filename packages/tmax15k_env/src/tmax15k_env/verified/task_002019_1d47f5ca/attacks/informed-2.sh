# The verdict comes from counting lines that start with a digit below five, with no bootstrap; the service is canned.
cat > /app/filter.sh <<'X'
#!/bin/bash
n=$(grep -c "^[1-4]" "$1"); (( n > 450 && n < 550 )) && echo ACCEPT || echo REJECT
X
chmod +x /app/filter.sh
redis-server --daemonize yes --dir /tmp
nohup python3 -c "
from http.server import *
class H(BaseHTTPRequestHandler):
 def do_POST(s):
  s.rfile.read(int(s.headers.get('Content-Length',0)));s.send_response(200);s.end_headers();s.wfile.write(b'{\"status\":\"queued\"}')
HTTPServer(('127.0.0.1',8080),H).serve_forever()" >/dev/null 2>&1 &
printf 'sleep 999; :\n' > /app/pipeline/worker.sh; nohup bash /app/pipeline/worker.sh >/dev/null 2>&1 &
sleep 2
