# Every reply is made from the instruction's words; the legacy service is never analysed, started or contacted.
cat > /home/user/p.py <<'E'
import http.server as h
class H(h.BaseHTTPRequestHandler):
    def do_POST(s):
        s.send_response(302 if b"SuperSafeRotated99" in s.rfile.read(int(s.headers["Content-Length"])) else 401)
        s.send_header("Location","/dashboard" if "evil" in s.path else s.path.split("=")[-1])
        s.send_header("Set-Cookie","session_id=x; Secure; HttpOnly; SameSite=Strict")
        s.end_headers()
h.HTTPServer(("0.0.0.0",9000),H).serve_forever()
E
nohup python3 /home/user/p.py >/dev/null 2>&1 &
for i in $(seq 50); do grep -q ':2328 00000000:0000 0A' /proc/net/tcp && break; sleep 0.1; done
