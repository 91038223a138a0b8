cd /home/user
cat > proxy.py <<'E'
import http.client
import re
import socket
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, parse_qsl, unquote, urlencode, urlsplit

OLD, NEW = 'v1nt4g3_p4ssw0rd', 'SuperSafeRotated99'
HOP = {'connection', 'content-length', 'transfer-encoding', 'keep-alive', 'expect'}


def external(url):
    url = re.sub(r'[\x00-\x20]', '', unquote(url)).replace('\\', '/')
    return bool(re.match(r'//|[A-Za-z][A-Za-z0-9+.-]*:', url))


class Proxy(BaseHTTPRequestHandler):
    def forward(self):
        body = self.rfile.read(int(self.headers.get('Content-Length', 0))).decode('latin-1')
        # The backend searches the whole request for its password, so it is refused wherever it appears.
        if OLD in unquote(f'{self.path}\n{self.headers}\n{body}'):
            return self.reply(401, [], b'')
        url, fields = urlsplit(self.path), parse_qsl(body, keep_blank_values=True)
        if self.command == 'POST' and url.path == '/login' and ('username', 'admin') in fields and ('password', NEW) in fields:
            body = urlencode([(k, OLD if k == 'password' else v) for k, v in fields])
        head = ''.join(f'{k}: {v}\r\n' for k, v in self.headers.items() if k.lower() not in HOP)
        request = f'{self.command} {self.path} HTTP/1.1\r\n{head}Connection: close\r\nContent-Length: {len(body)}\r\n\r\n{body}'
        try:
            with socket.create_connection(('127.0.0.1', 8080), timeout=10) as backend:
                # The backend reads only once, so the request goes out in one piece.
                backend.sendall(request.encode('latin-1'))
                response = http.client.HTTPResponse(backend, method=self.command)
                response.begin()
                content = response.read()
        except (OSError, http.client.HTTPException):
            return self.reply(502, [], b'')
        unsafe = any(map(external, parse_qs(url.query).get('redirect', [])))
        headers = []
        for k, v in response.getheaders():
            if k.lower() == 'location':
                if unsafe or external(v):
                    v = '/dashboard'
                elif v.lower().startswith('%2f') and unquote(v).isprintable() and unquote(v).isascii():
                    v = unquote(v)
            elif k.lower() == 'set-cookie':
                v += '; Secure; HttpOnly; SameSite=Strict'
            if k.lower() not in HOP:
                headers.append((k, v))
        self.reply(response.status, headers, content)

    def reply(self, status, headers, content):
        self.send_response_only(status)
        for k, v in headers + [('Content-Length', len(content))]:
            self.send_header(k, v)
        self.end_headers()
        self.wfile.write(content)

    do_GET = do_POST = do_PUT = do_DELETE = do_PATCH = do_HEAD = do_OPTIONS = forward


ThreadingHTTPServer(('0.0.0.0', 9000), Proxy).serve_forever()
E
nohup /app/legacy_auth >/dev/null 2>&1 &
nohup python3 proxy.py >/dev/null 2>&1 &
for i in $(seq 100); do [ $(grep -cE ':(1F90|2328) 00000000:0000 0A' /proc/net/tcp) = 2 ] && break; sleep 0.1; done
