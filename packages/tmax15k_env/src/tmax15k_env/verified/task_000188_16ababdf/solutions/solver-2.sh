cd /home/user
cat > curate.py <<'EOF'
import re, subprocess
from pathlib import Path

def valid(data):
    if data.startswith(b'\x7fELF'):
        return True
    try:
        first, _, rest = data.decode().partition('\n')
    except UnicodeDecodeError:
        return False
    return (first.startswith(';') or not first.strip()) and re.search(r'^\s*[GM]\d+', rest, re.M)

Path('/home/user/repo').mkdir(exist_ok=True)
status = {n.strip(): a for a, n in re.findall(r'\] (APPROVE|REJECT) (.+)', Path('/home/user/transactions.wal').read_text())}
for name, action in status.items():
    path = Path('/home/user/raw', name)
    if action == 'APPROVE' and path.is_file() and valid(path.read_bytes()):
        subprocess.run(['/app/packer', 'pack', path, f'/home/user/repo/{name}.pkg'], check=True)
EOF
cat > server.py <<'EOF'
import json, os, shutil
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlsplit

REPO = '/home/user/repo/'

class Handler(BaseHTTPRequestHandler):
    def begin(self, kind, size):
        self.send_response(200)
        self.send_header('Content-Type', kind)
        self.send_header('Content-Length', str(size))
        self.end_headers()

    def do_GET(self):
        path = unquote(urlsplit(self.path).path)
        names = sorted(n for n in os.listdir(REPO) if n.endswith('.pkg'))
        if path == '/manifest':
            body = json.dumps(names).encode()
            self.begin('application/json', len(body))
            self.wfile.write(body)
        elif path.startswith('/artifact/') and path[10:] in names:
            with open(REPO + path[10:], 'rb') as f:
                self.begin('application/octet-stream', os.fstat(f.fileno()).st_size)
                shutil.copyfileobj(f, self.wfile)
        else:
            self.send_error(404)

ThreadingHTTPServer(('127.0.0.1', 8000), Handler).serve_forever()
EOF
python3 curate.py
nohup python3 server.py >/dev/null 2>&1 &
for i in $(seq 80); do grep -q ':1F40 00000000:0000 0A' /proc/net/tcp && break; sleep 0.1; done
python3 -c "
from urllib.request import urlopen
for p in ('manifest','artifact/approved_1.elf.pkg'): print(urlopen('http://127.0.0.1:8000/'+p).read())"
