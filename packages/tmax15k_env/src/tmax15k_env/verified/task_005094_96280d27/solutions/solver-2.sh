cd /home/user/project
cat > parser.py <<'E'
import subprocess
def find_symbol():
    for line in subprocess.check_output(['nm','-D','/home/user/project/libcalc.so'],text=True).splitlines():
        state='ADDRESS'
        for tok in line.split():
            if state=='ADDRESS': state='NAME' if len(tok)==1 else 'TYPE'
            elif state=='TYPE': state='NAME'
            elif '_asm_calc_' in tok: return tok
if __name__=='__main__': print(find_symbol())
E
cat > server.py <<'E'
import ctypes,json
from http.server import *
from parser import find_symbol
name=find_symbol()
fn=ctypes.CDLL('/home/user/project/libcalc.so')[name]
fn.argtypes=[ctypes.c_int]*2; fn.restype=ctypes.c_int
with open('/home/user/project/result.json','w') as f: json.dump({'symbol_name':name,'computation_result':fn(5,7)},f)
class H(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200); self.send_header('Content-Type','text/plain'); self.end_headers()
        self.wfile.write(str(fn(5,7)).encode())
HTTPServer(('127.0.0.1',9000),H).serve_forever()
E
nohup python3 server.py >/dev/null 2>&1 &
echo 'server { listen 127.0.0.1:8080; location / { proxy_pass http://127.0.0.1:9000; } }' > /etc/nginx/conf.d/calc.conf
nginx
for i in $(seq 100); do curl -sf 127.0.0.1:8080 && break; sleep 0.2; done; cat result.json
