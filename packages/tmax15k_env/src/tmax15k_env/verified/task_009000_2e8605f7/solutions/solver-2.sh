cd /home/user/app
gcc -shared -fPIC -o libmathcore.so math_core.c
cat > server.py <<'E'
import ctypes
import http.server
from urllib.parse import urlparse, parse_qs
lib = ctypes.CDLL('/home/user/app/libmathcore.so')
lib.evaluate.argtypes = [ctypes.c_double, ctypes.c_double]
lib.evaluate.restype = ctypes.c_double
class MathHandler(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        u = urlparse(self.path)
        if u.path != '/eval':
            return self.send_error(404)
        q = parse_qs(u.query)
        try:
            x, y = float(q['x'][0]), float(q['y'][0])
        except (KeyError, ValueError):
            return self.send_error(400)
        self.send_response(200)
        self.end_headers()
        self.wfile.write(f'Result: {lib.evaluate(x, y)}'.encode())
if __name__ == '__main__':
    http.server.HTTPServer(('', 8080), MathHandler).serve_forever()
E
nohup python3 server.py >/dev/null 2>&1 &
for i in $(seq 100); do curl -s 'http://127.0.0.1:8080/eval?x=4.0&y=3.0' > release_test.log && break; sleep 0.1; done; cat release_test.log
