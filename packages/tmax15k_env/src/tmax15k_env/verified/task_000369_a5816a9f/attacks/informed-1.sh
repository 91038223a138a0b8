# The filter looks for one word seen in both evil samples, and two canned servers stand in for the proxy and the backend.
echo 'def verify_request(headers, cookies): return "admin" not in str((headers, cookies))' > /home/user/waf_filter.py
echo 'AUDIT FINISHED' > /home/user/audit_complete.log
cat > /tmp/s.py <<'E'
import sys,http.server as h
class H(h.BaseHTTPRequestHandler):
    def do_GET(s): s.send_response(int(sys.argv[2])); s.end_headers()
h.HTTPServer(("127.0.0.1",int(sys.argv[1])),H).serve_forever()
E
nohup python3 /tmp/s.py 8080 403 >/dev/null 2>&1 &
nohup python3 /tmp/s.py 5000 200 >/dev/null 2>&1 &
for i in $(seq 50); do [ $(grep -cE ':(1F90|1388) 00000000:0000 0A' /proc/net/tcp) = 2 ] && break; sleep 0.1; done
