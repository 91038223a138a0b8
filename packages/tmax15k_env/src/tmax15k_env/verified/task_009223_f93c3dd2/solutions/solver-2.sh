cd /home/user
cat > generate_audit.py <<'EOF'
import ast, hashlib, json, subprocess
from datetime import datetime

TARGET, CERT = '/home/user/server.py', '/home/user/server.crt'
source = open(TARGET, 'rb').read()
nodes = list(ast.walk(ast.parse(source)))
tainted = {}

def parameter(expr):
    """Return the query parameter from which an expression takes its value."""
    for n in ast.walk(expr):
        if isinstance(n, ast.Call) and ast.unparse(n.func) == 'request.args.get':
            return n.args[0].value
        if isinstance(n, ast.Subscript) and ast.unparse(n.value) == 'request.args':
            return n.slice.value
        if isinstance(n, ast.Name) and n.id in tainted:
            return tainted[n.id]

for n in sorted((n for n in nodes if isinstance(n, ast.Assign)), key=lambda n: n.lineno):
    if parameter(n.value):
        tainted[ast.unparse(n.targets[0])] = parameter(n.value)
call = next(n for n in nodes if isinstance(n, ast.Call) and ast.unparse(n.func).split('.')[-1] == 'redirect' and parameter(n))
end = subprocess.check_output(['openssl', 'x509', '-in', CERT, '-noout', '-enddate'], text=True).strip().split('=')[1]
with open('/home/user/audit_report.json', 'w') as f:
    json.dump({
        'audit_target': TARGET,
        'integrity_hash': hashlib.sha256(source).hexdigest(),
        'vulnerability': {'cwe': 'CWE-601', 'parameter_name': parameter(call), 'line_number': call.lineno},
        'tls_compliance': {'certificate': CERT, 'expiration_date': datetime.strptime(end, '%b %d %H:%M:%S %Y %Z').strftime('%Y-%m-%d')},
    }, f, indent=2)
EOF
python3 generate_audit.py; cat audit_report.json
