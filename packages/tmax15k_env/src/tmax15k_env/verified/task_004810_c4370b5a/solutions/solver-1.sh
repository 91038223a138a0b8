cd /home/user
cat > server.py <<'E'
import hashlib
import json
import re
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

# The token was read from auth_badge.png with tesseract.
TOKEN = "AUTH-9942X"


def decide(user, name):
    for line in Path("/app/auth.log").read_text().splitlines():
        m = re.search(r"sudo\S*:\s+(\S+)\s*:.*command not allowed", line)
        if m and m[1] == user:
            return {"status": "deny", "reason": "escalation_attempt"}
    manifest = {n.lstrip("*"): h for h, n in re.findall(r"^(\w+)\s+(.+)$", Path("/app/manifest.sha256").read_text(), re.M)}
    script = Path("/app/scripts", name)
    if name not in manifest or not script.is_file() or hashlib.sha256(script.read_bytes()).hexdigest() != manifest[name].lower():
        return {"status": "deny", "reason": "checksum_mismatch"}
    return {"status": "allow"}


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        raw = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        if self.path != "/policy-check":
            return self.send_error(404)
        if self.headers.get("Authorization") != "Bearer " + TOKEN:
            return self.send_error(401)
        try:
            data = json.loads(raw)
            body = json.dumps(decide(data["user"], data["script_name"])).encode()
        except (ValueError, KeyError, TypeError):
            return self.send_error(400)
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)


ThreadingHTTPServer(("0.0.0.0", 8080), Handler).serve_forever()
E
nohup python3 server.py >/dev/null 2>&1 &
for i in $(seq 100); do grep -q ':1F90 00000000:0000 0A' /proc/net/tcp && break; sleep 0.1; done
