cd /home/user
cat > organize.py <<'E'
import json, mmap, shutil, tarfile
from pathlib import Path
H = Path("/home/user")
rules = json.loads((H / "project_rules.json").read_text())
magic = bytes.fromhex(rules["magic_bytes"])
src, dst = H / "messy_project", H / "clean_project"
dst.mkdir(exist_ok=True)
for p in src.rglob("*"):
    if p.is_file() and p.suffix in rules["allowed_extensions"] and p.stat().st_size:
        with open(p, "rb") as f, mmap.mmap(f.fileno(), 0, access=mmap.ACCESS_READ) as m:
            if m.find(magic) >= 0:
                out = dst / p.relative_to(src)
                out.parent.mkdir(parents=True, exist_ok=True)
                shutil.copy2(p, out)
with tarfile.open(H / "clean_backup.tar", "w") as tar:
    for p in sorted(dst.iterdir()):
        tar.add(p, p.name)
E
cat > server.py <<'E'
import hashlib, http.server, socketserver, string, threading
from pathlib import Path
TAR = Path("/home/user/clean_backup.tar")
# This is the transcript of /app/voice_memo.wav.
TRANSCRIPT = "delta protocol override"

class Web(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        if self.path != "/backup.tar":
            return self.send_error(404)
        body = TAR.read_bytes()
        self.send_response(200)
        self.send_header("Content-Type", "application/x-tar")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

class Gate(socketserver.BaseRequestHandler):
    def handle(self):
        text = self.request.recv(4096).decode(errors="replace").lower()
        ok = text.translate(str.maketrans("", "", string.punctuation)).strip() == TRANSCRIPT
        self.request.sendall(((hashlib.sha256(TAR.read_bytes()).hexdigest() if ok else "DENIED") + "\n").encode())

socketserver.ThreadingTCPServer.allow_reuse_address = True
web = http.server.ThreadingHTTPServer(("127.0.0.1", 8080), Web)
threading.Thread(target=web.serve_forever, daemon=True).start()
socketserver.ThreadingTCPServer(("127.0.0.1", 9090), Gate).serve_forever()
E
python3 organize.py; tar tvf clean_backup.tar
nohup python3 server.py >/dev/null 2>&1 &
for i in $(seq 60); do (exec 3<>/dev/tcp/127.0.0.1/9090 && echo 'Delta protocol override.' >&3 && cat <&3) 2>/dev/null && break; sleep 0.1; done
