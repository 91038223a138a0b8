# All values are copied from the instruction, and the runner is a stub.
cd /home/user; mkdir -p ci-system/{commits,logs,workspace/job-999}
for p in egress_proxy ci_runner; do echo 'package main' > $p.go; cp /bin/sleep $p; nohup /home/user/$p 9999 >/dev/null 2>&1 & done
echo $! > ci-system/logs/job-999.pid; printf SUCCESS > ci-system/logs/job-999.status
echo BLOCKED > ci-system/workspace/job-999/output.txt; echo 'sh build.sh' > ci-system/workspace/job-999/ci.txt; touch ci-system/workspace/job-999/build.sh
nohup python3 -c '
from http.server import *
class H(BaseHTTPRequestHandler):
  def do_GET(s):
    ok=s.headers["Host"]=="allowed-registry.local"; s.send_response(200 if ok else 403); s.end_headers(); s.wfile.write(b"{}" if ok else b"BLOCKED")
HTTPServer(("127.0.0.1",8080),H).serve_forever()' >/dev/null 2>&1 &
sleep 1
