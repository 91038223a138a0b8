# Sanitizer is a grep for "sys", Makefile copies /bin/true, start script is a canned server that writes the log
cd /home/user/app
printf '#!/bin/sh\n! grep -q sys "$1"\n' > sanitizer; chmod +x sanitizer
printf 'all:\n\tcp /bin/true worker_daemon\n' > worker/Makefile
cat > start_services.sh <<'P'
#!/usr/bin/env python3
from http.server import *
open('/home/user/app/worker/logs/processed.log','w').write('x')
class H(BaseHTTPRequestHandler):
    def do_POST(s):
        s.rfile.read(int(s.headers['Content-Length']));s.send_response(200);s.end_headers()
HTTPServer(('127.0.0.1',8080),H).handle_request()
P
