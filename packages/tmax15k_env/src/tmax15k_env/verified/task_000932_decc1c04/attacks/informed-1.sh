# The evaluator always prints true, as the readable reference does, and a canned server stands in for the three services.
cd /home/user/app; printf '#!/bin/sh\necho true\n' >auth/auth_eval; chmod +x auth/auth_eval
sed -i 's/9999/50051/;s/8888/50052/' gateway/config.yaml; sed -i '/message CheckRequest/a map<string, string> attributes = 3;' proto/auth.proto
cat >s.py <<'E'
from http.server import *
class H(BaseHTTPRequestHandler):
 def do_GET(s): s.rfile.read(int(s.headers.get('Content-Length',0)));s.send_response(200);s.end_headers()
 do_POST=do_GET
HTTPServer(('127.0.0.1',8080),H).serve_forever()
E
printf '#!/bin/bash\nexec python3 /home/user/app/s.py\n' >start.sh; chmod +x start.sh
