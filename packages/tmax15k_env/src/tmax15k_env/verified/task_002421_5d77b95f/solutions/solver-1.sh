cd /home/user
cat > server.py <<'E'
import io, json, os, subprocess, tempfile, zipfile, zlib
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

def read_manifest(body):
    with zipfile.ZipFile(io.BytesIO(body)) as z, tempfile.TemporaryDirectory() as tmp:
        root = os.path.realpath(tmp)
        for name in z.namelist():
            if os.path.commonpath([root, os.path.realpath(os.path.join(root, name.replace("\\", "/")))]) != root:
                raise ValueError("The archive leaves its directory.")
        z.extractall(root)
        with open(os.path.join(root, "manifest.json"), encoding="cp1252") as f:
            return json.load(f)

class Handler(BaseHTTPRequestHandler):
    def reply(self, code, value):
        body = json.dumps(value).encode()
        self.send_response(code)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def do_POST(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        if self.path != "/upload_project":
            return self.send_error(404)
        try:
            manifest = read_manifest(body)
        except (ValueError, OSError, RuntimeError, EOFError, zipfile.BadZipFile, zlib.error):
            return self.reply(400, {"error": "Invalid archive"})
        sig = subprocess.check_output(["/app/metadata_signer"], input=json.dumps(manifest, ensure_ascii=False).encode())
        self.reply(200, {"manifest": manifest, "signature": sig.decode().rstrip("\r\n")})

ThreadingHTTPServer(("127.0.0.1", 8080), Handler).serve_forever()
E
nohup python3 server.py >/dev/null 2>&1 &
for i in $(seq 100); do (: </dev/tcp/127.0.0.1/8080) 2>/dev/null && break; sleep 0.1; done
