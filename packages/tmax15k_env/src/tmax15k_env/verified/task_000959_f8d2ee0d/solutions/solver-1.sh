cd /home/user
cat > auditor.py <<'E'
import ast, hashlib, json, ssl, stat, subprocess, time
from pathlib import Path
D = Path("/home/user/audit_target")
login = D / "login.py"
source = login.read_bytes()
nodes = list(ast.walk(ast.parse(source)))

def parameter(node, seen=()):
    """Return the request argument that an expression holds, following assignments."""
    if isinstance(node, ast.Call) and ast.unparse(node.func) == "request.args.get":
        return ast.literal_eval(node.args[0])
    if isinstance(node, ast.Subscript) and ast.unparse(node.value) == "request.args":
        return ast.literal_eval(node.slice)
    if isinstance(node, ast.Name) and node.id not in seen:
        for a in nodes:
            if isinstance(a, ast.Assign) and ast.unparse(a.targets[0]) == node.id:
                found = parameter(a.value, seen + (node.id,))
                if found:
                    return found

params = [parameter(n.args[0]) for n in nodes if isinstance(n, ast.Call) and n.args and ast.unparse(n.func).split(".")[-1] == "redirect"]
end = subprocess.check_output(["openssl", "x509", "-in", str(D / "server.crt"), "-noout", "-enddate"], text=True).strip().split("=")[1]
Path("/home/user/audit_report.json").write_text(json.dumps({
    "world_writable": bool(login.stat().st_mode & stat.S_IWOTH),
    "checksum_match": hashlib.sha256(source).hexdigest() == (D / "checksum.sha256").read_text().split()[0].lower(),
    "cert_expired": ssl.cert_time_to_seconds(end) < time.time(),
    "open_redirect_param": next(filter(None, params), None),
}, indent=2))
E
python3 auditor.py; cat audit_report.json
