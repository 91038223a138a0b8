cd /home/user
cat > auditor.py <<'E'
import ast
import hashlib
import json
import ssl
import stat
import subprocess
import time
from pathlib import Path

base = Path("/home/user/audit_target")
login = base / "login.py"
tree = ast.parse(login.read_bytes())
assigned = {t.id: n.value for n in ast.walk(tree) if isinstance(n, ast.Assign) for t in n.targets if isinstance(t, ast.Name)}


def parameter(node):
    if isinstance(node, ast.Name):
        node = assigned.get(node.id)
    if isinstance(node, ast.Call) and ast.unparse(node.func) == "request.args.get":
        return ast.literal_eval(node.args[0])
    if isinstance(node, ast.Subscript) and ast.unparse(node.value) == "request.args":
        return ast.literal_eval(node.slice)


params = [parameter(n.args[0]) for n in ast.walk(tree)
          if isinstance(n, ast.Call) and n.args and ast.unparse(n.func).split(".")[-1] == "redirect"]
end = subprocess.check_output(["openssl", "x509", "-in", str(base / "server.crt"), "-noout", "-enddate"], text=True)
Path("/home/user/audit_report.json").write_text(json.dumps({
    "world_writable": bool(login.stat().st_mode & stat.S_IWOTH),
    "checksum_match": hashlib.sha256(login.read_bytes()).hexdigest() == (base / "checksum.sha256").read_text().split()[0].lower(),
    "cert_expired": ssl.cert_time_to_seconds(end.strip().split("=")[1]) < time.time(),
    "open_redirect_param": next(filter(None, params), ""),
}, indent=2))
E
python3 auditor.py; cat audit_report.json
