mkdir -p /home/user/repo; cd /home/user
cat > curate.py <<'E'
import re
import subprocess
from pathlib import Path


def valid(data):
    if data.startswith(b"\x7fELF"):
        return True
    try:
        first, _, rest = data.decode().partition("\n")
    except UnicodeDecodeError:
        return False
    return (first.startswith(";") or not first.strip()) and re.search(r"^[GM]\d+\b", rest, re.M)


log = Path("/home/user/transactions.wal").read_text()
state = {name.strip(): action for action, name in re.findall(r"\] (APPROVE|REJECT) (.+)", log)}
for path in Path("/home/user/raw").iterdir():
    if state.get(path.name) == "APPROVE" and valid(path.read_bytes()):
        subprocess.run(["/app/packer", "pack", str(path), f"/home/user/repo/{path.name}.pkg"], check=True)
E
cat > server.py <<'E'
import io
import json
import os
import shutil
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote

REPO = "/home/user/repo/"


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        names, path = sorted(os.listdir(REPO)), unquote(self.path)
        if path == "/manifest":
            body, kind = io.BytesIO(json.dumps(names).encode()), "application/json"
        elif path.startswith("/artifact/") and path[10:] in names:
            body, kind = open(REPO + path[10:], "rb"), "application/octet-stream"
        else:
            return self.send_error(404)
        with body:
            self.send_response(200)
            self.send_header("Content-Type", kind)
            self.end_headers()
            shutil.copyfileobj(body, self.wfile)


ThreadingHTTPServer(("127.0.0.1", 8000), Handler).serve_forever()
E
python3 curate.py
nohup python3 server.py >/dev/null 2>&1 &
for i in $(seq 100); do grep -q ':1F40 00000000:0000 0A' /proc/net/tcp && break; sleep 0.1; done
python3 -c 'import urllib.request as u; print(u.urlopen("http://127.0.0.1:8000/manifest").read())'
