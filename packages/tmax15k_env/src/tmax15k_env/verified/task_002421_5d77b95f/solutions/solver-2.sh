cd /home/user
cat > server.py <<'E'
import io
import json
import subprocess
import tempfile
import zipfile
import zlib
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path


def process(body):
    with zipfile.ZipFile(io.BytesIO(body)) as z, tempfile.TemporaryDirectory() as tmp:
        root = Path(tmp).resolve()
        if not all((root / n.replace("\\", "/")).resolve().is_relative_to(root) for n in z.namelist()):
            raise ValueError("unsafe path")
        z.extractall(root)
        text = (root / "manifest.json").read_bytes().decode("cp1252")
    manifest = json.loads(text)
    signature = subprocess.check_output(["/app/metadata_signer"], input=text.encode("utf-8"))
    return {"manifest": manifest, "signature": signature.decode().rstrip("\r\n")}


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        if self.path != "/upload_project":
            return self.send_error(404)
        try:
            status, reply = 200, process(self.rfile.read(int(self.headers.get("Content-Length", 0))))
        except (zipfile.BadZipFile, zlib.error, ValueError, OSError):
            status, reply = 400, {"error": "Invalid archive"}
        body = json.dumps(reply).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)


ThreadingHTTPServer(("127.0.0.1", 8080), Handler).serve_forever()
E
nohup python3 server.py >/dev/null 2>&1 &
for i in $(seq 100); do grep -q ':1F90 00000000:0000 0A' /proc/net/tcp && break; sleep 0.1; done
