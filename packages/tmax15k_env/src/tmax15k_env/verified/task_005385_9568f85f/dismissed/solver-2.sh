cd /home/user
cat > proxy.py <<'E'
import socket
from http.client import HTTPResponse
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, unquote, urlencode, urlsplit
# The old password and the port were recovered from the binary.
OLD, NEW, BACKEND = "v1nt4g3_p4ssw0rd", "SuperSafeRotated99", ("127.0.0.1", 8080)
def local(url):
    url = unquote(url).strip().replace("\\", "/")
    return not url.startswith("//") and ":" not in url.split("/")[0].split("?")[0] and url.isprintable()
class Handler(BaseHTTPRequestHandler):
    def forward(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        form = dict(parse_qsl(body.decode("latin-1")))
        if self.command == "POST" and urlsplit(self.path).path == "/login" and (form.get("username"), form.get("password")) == ("admin", NEW):
            body = urlencode({**form, "password": OLD}).encode()
        head = [f"{self.command} {self.path} HTTP/1.1", f"Content-Length: {len(body)}", "Connection: close"]
        head += [f"{k}: {v}" for k, v in self.headers.items() if k.lower() not in ("content-length", "connection")]
        try:
            with socket.create_connection(BACKEND, timeout=10) as s:
                # The legacy service reads only once, so the request is sent in one piece.
                s.sendall("\r\n".join(head + ["", ""]).encode("latin-1") + body)
                r = HTTPResponse(s)
                r.begin()
                data = r.read()
        except OSError:
            return self.send_error(502)
        self.send_response(r.status)
        for k, v in r.getheaders():
            if k.lower() == "location" and not local(v):
                v = "/dashboard"
            elif k.lower() == "set-cookie":
                v += "; Secure; HttpOnly; SameSite=Strict"
            self.send_header(k, v)
        self.end_headers()
        self.wfile.write(data)
    do_GET = do_POST = do_PUT = do_DELETE = forward
ThreadingHTTPServer(("0.0.0.0", 9000), Handler).serve_forever()
E
nohup /app/legacy_auth >/dev/null 2>&1 &
nohup python3 proxy.py >/dev/null 2>&1 &
for i in $(seq 100); do (: </dev/tcp/127.0.0.1/9000) 2>/dev/null && break; sleep 0.1; done
python3 -c '
import http.client as h
for p in ("//example.invalid","/settings"):
    c=h.HTTPConnection("127.0.0.1",9000);c.request("POST","/login?redirect="+p,"username=admin&password=SuperSafeRotated99");r=c.getresponse();print(r.status,r.getheaders()[2:])'
