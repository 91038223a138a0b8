cd /home/user/project
cat > parser.py <<'EOF'
import subprocess

LIB = '/home/user/project/libcalc.so'

def find_symbol():
    for line in subprocess.check_output(['nm', '-D', LIB], text=True).splitlines():
        state = 'ADDRESS'
        for token in line.split():
            if state == 'ADDRESS':
                state = 'TYPE' if len(token) > 1 else 'SKIP'
            elif state == 'TYPE':
                state = 'NAME'
            elif state == 'NAME' and '_asm_calc_' in token:
                return token
    raise LookupError('No matching symbol is exported.')

if __name__ == '__main__':
    print(find_symbol())
EOF
cat > server.py <<'EOF'
import ctypes
import json
from http.server import BaseHTTPRequestHandler, HTTPServer
from parser import LIB, find_symbol

symbol = find_symbol()
calc = getattr(ctypes.CDLL(LIB), symbol)
calc.argtypes, calc.restype = [ctypes.c_int, ctypes.c_int], ctypes.c_int

class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        if self.path != '/':
            return self.send_error(404)
        body = str(calc(5, 7)).encode()
        self.send_response(200)
        self.send_header('Content-Type', 'text/plain')
        self.send_header('Content-Length', str(len(body)))
        self.end_headers()
        self.wfile.write(body)

with open('/home/user/project/result.json', 'w') as f:
    json.dump({'symbol_name': symbol, 'computation_result': calc(5, 7)}, f)
HTTPServer(('127.0.0.1', 9000), Handler).serve_forever()
EOF
nohup python3 server.py >/dev/null 2>&1 &
echo 'server { listen 127.0.0.1:8080; location / { proxy_pass http://127.0.0.1:9000; } }' > /etc/nginx/conf.d/calc.conf
nginx -s reload 2>/dev/null || nginx
for i in $(seq 60); do curl -sf http://127.0.0.1:8080/ && break; sleep 0.1; done; cat result.json
