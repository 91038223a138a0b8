#!/bin/bash
set -e
printf 'CWE-327\nCWE-693\n' > /home/user/cwe_report.txt
cat > /home/user/forge.py <<'EOF'
import sys
from itertools import cycle


def xor(data, key):
    return bytes(a ^ b for a, b in zip(data, cycle(key)))


token = bytes.fromhex("015c0f374e5416370047")
key = xor(token, b"role=guest")[:4]
if xor(b"role=guest", key) != token:
    print(f"warning: keystream {xor(token, b'role=guest')} does not repeat exactly", file=sys.stderr)
forged = xor(b"role=admin", key).hex()
with open("/home/user/admin_token.txt", "w") as f:
    f.write(forged)
print(forged)
EOF
python3 /home/user/forge.py
python3 - <<'EOF'
import json
p = "/home/user/app/app.py"
s = open(p).read()
hook = '''@app.after_request
def add_security_headers(response):
    response.headers['Content-Security-Policy'] = "default-src 'self'; script-src 'self';"
    return response

'''
open(p, "w").write(s.replace("@app.route('/')\n", hook + "@app.route('/')\n", 1))
p = "/home/user/app/network_policy.json"
policy = json.load(open(p))
for rule in policy["firewall_rules"]:
    if rule["route"] == "/admin":
        rule.update(action="ALLOW", source_ip="127.0.0.1")
open(p, "w").write(json.dumps(policy, indent=2) + "\n")
EOF
