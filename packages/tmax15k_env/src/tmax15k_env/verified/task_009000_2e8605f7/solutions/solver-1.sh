cd /home/user/app
gcc -shared -fPIC -O2 -o libmathcore.so math_core.c
cat > server.py <<'E'
import ctypes
import http.server
from urllib.parse import urlparse, parse_qs

math_lib = ctypes.CDLL("/home/user/app/libmathcore.so")
math_lib.evaluate.argtypes = [ctypes.c_double, ctypes.c_double]
math_lib.evaluate.restype = ctypes.c_double

class MathHandler(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        url = urlparse(self.path)
        if url.path != "/eval":
            return self.send_error(404)
        query = parse_qs(url.query)
        try:
            x, y = float(query["x"][0]), float(query["y"][0])
        except (KeyError, ValueError):
            return self.send_error(400)
        body = f"Result: {math_lib.evaluate(x, y)}".encode()
        self.send_response(200)
        self.send_header("Content-Type", "text/plain")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

if __name__ == "__main__":
    http.server.ThreadingHTTPServer(("", 8080), MathHandler).serve_forever()
E
nohup python3 /home/user/app/server.py >/dev/null 2>&1 &
for i in $(seq 100); do curl -sf 'http://127.0.0.1:8080/eval?x=4.0&y=3.0' > release_test.log && break; sleep 0.1; done
cat release_test.log
