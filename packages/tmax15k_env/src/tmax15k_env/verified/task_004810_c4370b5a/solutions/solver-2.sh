cd /home/user
cat > policy_service.py <<'E'
import hashlib, json, re
from pathlib import Path
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
# The token was read from the badge by OCR.
TOKEN = "AUTH-9942X"
def decide(user, script):
    if user in re.findall(r"sudo\S*:\s+(\S+) :.*command not allowed", Path("/app/auth.log").read_text()):
        return {"status": "deny", "reason": "escalation_attempt"}
    manifest = {l[66:]: l[:64] for l in Path("/app/manifest.sha256").read_text().splitlines()}
    path = Path("/app/scripts", script)
    if script not in manifest or not path.is_file() or hashlib.sha256(path.read_bytes()).hexdigest() != manifest[script]:
        return {"status": "deny", "reason": "checksum_mismatch"}
    return {"status": "allow"}
class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        if self.path != "/policy-check":
            return self.send_error(404)
        if self.headers.get("Authorization") != "Bearer " + TOKEN:
            return self.send_error(401)
        try:
            data = json.loads(body)
            result = decide(data["user"], data["script_name"])
        except (ValueError, KeyError, TypeError):
            return self.send_error(400)
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(result).encode())
ThreadingHTTPServer(("0.0.0.0", 8080), Handler).serve_forever()
E
nohup python3 policy_service.py >/dev/null 2>&1 &
for i in $(seq 100); do (: </dev/tcp/127.0.0.1/8080) 2>/dev/null && break; sleep 0.1; done
python3 -c '
import urllib.request as u,json
for n in ("alice","bob"): print(u.urlopen(u.Request("http://127.0.0.1:8080/policy-check",json.dumps(dict(user=n,script_name="deploy.sh")).encode(),{"Authorization":"Bearer AUTH-9942X"})).read())'
