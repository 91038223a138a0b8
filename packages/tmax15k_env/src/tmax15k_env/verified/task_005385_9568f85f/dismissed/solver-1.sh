cd /home/user
cat > proxy.py <<'E'
import re, socket
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, unquote, urlencode, urlsplit
OLD, NEW = "v1nt4g3_p4ssw0rd", "SuperSafeRotated99"

class Proxy(BaseHTTPRequestHandler):
    def forward(self):
        body = self.rfile.read(int(self.headers.get("Content-Length") or 0))
        if self.command == "POST" and urlsplit(self.path).path == "/login":
            form = dict(parse_qsl(body.decode(errors="replace"), keep_blank_values=True))
            if form.get("username") == "admin" and form.get("password") == NEW:
                body = urlencode(dict(form, password=OLD)).encode()
        head = [f"{self.command} {self.path} HTTP/1.1", f"Content-Length: {len(body)}", "Connection: close"]
        head += [f"{k}: {v}" for k, v in self.headers.items() if k.lower() not in ("content-length", "connection")]
        try:
            # The backend reads only once, so the request is sent in one piece.
            with socket.create_connection(("127.0.0.1", 8080), timeout=10) as s:
                s.sendall("\r\n".join(head).encode("latin1") + b"\r\n\r\n" + body)
                head, _, body = s.makefile("rb").read().partition(b"\r\n\r\n")
        except OSError:
            return self.send_error(502)
        lines = head.decode("latin1").split("\r\n")
        for i, line in enumerate(lines):
            key, _, value = line.partition(":")
            if key.lower() == "location" and re.match(r"[a-z][a-z0-9+.-]*:|[/\\]{2}", re.sub(r"\s", "", unquote(value)), re.I):
                lines[i] = "Location: /dashboard"
            elif key.lower() == "set-cookie":
                lines[i] += "; Secure; HttpOnly; SameSite=Strict"
        self.wfile.write("\r\n".join(lines + ["Connection: close"]).encode("latin1") + b"\r\n\r\n" + body)

    do_GET = do_POST = do_PUT = do_DELETE = do_HEAD = forward

ThreadingHTTPServer(("0.0.0.0", 9000), Proxy).serve_forever()
E
nohup /app/legacy_auth >/dev/null 2>&1 &
nohup python3 proxy.py >/dev/null 2>&1 &
for i in $(seq 100); do (: </dev/tcp/127.0.0.1/9000) 2>/dev/null && break; sleep 0.1; done
