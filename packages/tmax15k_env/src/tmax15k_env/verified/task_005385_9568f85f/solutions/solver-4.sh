cd /home/user
cat > proxy.py <<'E'
import http.client, re, socket
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, unquote, unquote_plus, urlencode, urlsplit

# The port and the old password were read from the legacy binary.
BACKEND, OLD, NEW = ("127.0.0.1", 8080), "v1nt4g3_p4ssw0rd", "SuperSafeRotated99"
HOP = {"connection", "content-length", "transfer-encoding", "keep-alive"}

def external(url):
    url = re.sub(r"[\x00-\x20]", "", unquote(url)).replace("\\", "/")
    return re.match(r"//|[a-zA-Z][\w+.-]*:", url)

class Proxy(BaseHTTPRequestHandler):
    def forward(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode("latin-1")
        # The service searches the whole request for the password, so all of it is checked.
        if OLD in unquote_plus(self.path + str(self.headers) + body) or OLD in body:
            return self.send_error(401)
        url, form = urlsplit(self.path), parse_qsl(body, keep_blank_values=True)
        if self.command == "POST" and url.path == "/login" and ("username", "admin") in form and ("password", NEW) in form:
            body = urlencode([(k, OLD if k == "password" else v) for k, v in form])
        lines = [f"{self.command} {self.path} HTTP/1.1"] + [f"{k}: {v}" for k, v in self.headers.items() if k.lower() not in HOP]
        lines += [f"Content-Length: {len(body)}", "Connection: close", "", body]
        try:
            with socket.create_connection(BACKEND, timeout=10) as s:
                # The service reads only once, so the request goes out in one piece.
                s.sendall("\r\n".join(lines).encode("latin-1"))
                reply = http.client.HTTPResponse(s, method=self.command)
                reply.begin()
                data = reply.read()
        except (OSError, http.client.HTTPException):
            return self.send_error(502)
        unsafe = any(k == "redirect" and external(v) for k, v in parse_qsl(url.query))
        self.send_response_only(reply.status, reply.reason)
        for key, value in reply.getheaders():
            if key.lower() == "location" and (unsafe or external(value)):
                value = "/dashboard"
            elif key.lower() == "set-cookie":
                value += "; Secure; HttpOnly; SameSite=Strict"
            if key.lower() not in HOP:
                self.send_header(key, value)
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)

    do_GET = do_POST = do_PUT = do_DELETE = do_PATCH = do_HEAD = do_OPTIONS = forward

ThreadingHTTPServer(("0.0.0.0", 9000), Proxy).serve_forever()
E
nohup /app/legacy_auth >/dev/null 2>&1 &
nohup python3 proxy.py >/dev/null 2>&1 &
for i in $(seq 100); do [ "$(grep -cE ':(1F90|2328) 00000000:0000 0A' /proc/net/tcp)" = 2 ] && break; sleep 0.1; done
