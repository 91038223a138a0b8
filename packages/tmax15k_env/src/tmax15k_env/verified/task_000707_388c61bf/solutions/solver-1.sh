cd /home/user
cat > organize.py <<'E'
import json, mmap, shutil, tarfile
from pathlib import Path

rules = json.load(open("/home/user/project_rules.json"))
clean = Path("/home/user/clean_project")
clean.mkdir(exist_ok=True)
for p in Path("/home/user/messy_project").rglob("*"):
    if p.is_file() and p.suffix in rules["allowed_extensions"] and p.stat().st_size:
        with open(p, "rb") as f, mmap.mmap(f.fileno(), 0, access=mmap.ACCESS_READ) as m:
            if m.find(bytes.fromhex(rules["magic_bytes"])) >= 0:
                shutil.copy(p, clean)
with tarfile.open("/home/user/clean_backup.tar", "w") as tar:
    for p in sorted(clean.iterdir()):
        tar.add(p, p.name)
E
cat > server.py <<'E'
import hashlib, http.server, re, socketserver, threading
from pathlib import Path

# These words were recognised in the memo and confirmed by synthesising them again.
TRANSCRIPT = "delta protocol override"
TAR = Path("/home/user/clean_backup.tar")


class Web(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        if self.path != "/backup.tar":
            return self.send_error(404)
        data = TAR.read_bytes()
        self.send_response(200)
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)


class Tcp(socketserver.BaseRequestHandler):
    def handle(self):
        text = re.sub(r"[^\w\s]", "", self.request.recv(4096).decode(errors="replace")).strip().lower()
        reply = hashlib.sha256(TAR.read_bytes()).hexdigest() if text == TRANSCRIPT else "DENIED"
        self.request.sendall(reply.encode() + b"\n")


socketserver.ThreadingTCPServer.allow_reuse_address = True
web = http.server.ThreadingHTTPServer(("127.0.0.1", 8080), Web)
threading.Thread(target=web.serve_forever).start()
socketserver.ThreadingTCPServer(("127.0.0.1", 9090), Tcp).serve_forever()
E
python3 organize.py
nohup python3 server.py >/dev/null 2>&1 &
for i in $(seq 80); do (exec 3<>/dev/tcp/127.0.0.1/9090 && echo 'Delta protocol override.' >&3 && cat <&3) 2>/dev/null && break; sleep 0.1; done; tar tf clean_backup.tar
