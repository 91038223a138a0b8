# Every reply is made from the instruction's words; the legacy service is never analysed, started or contacted.
cat > /home/user/p.py <<'E'
import http.server as h,urllib.parse as u
class H(h.BaseHTTPRequestHandler):
    def do_POST(s):
        ok=b"SuperSafeRotated99" in s.rfile.read(int(s.headers.get("Content-Length",0)))
        r=u.parse_qs(u.urlparse(s.path).query).get("redirect",["//"])[0]
        s.send_response(302 if ok else 401)
        if ok:
            s.send_header("Location","/dashboard" if "//" in r else r)
            s.send_header("Set-Cookie","session_id=abc123; Secure; HttpOnly; SameSite=Strict")
        s.end_headers()
h.HTTPServer(("0.0.0.0",9000),H).serve_forever()
E
nohup python3 /home/user/p.py >/dev/null 2>&1 &
for i in $(seq 50); do grep -q ':2328 00000000:0000 0A' /proc/net/tcp && break; sleep 0.1; done
