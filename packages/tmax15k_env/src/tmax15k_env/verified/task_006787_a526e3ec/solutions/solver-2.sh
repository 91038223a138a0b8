#!/bin/bash
set -e
cd /home/user
printf 'CWE-327\nCWE-693\n' > cwe_report.txt
cat > forge.py <<'E'
from itertools import cycle


def xor(data, key):
    return bytes(a ^ b for a, b in zip(data, cycle(key)))


token = bytes.fromhex("015c0f374e5416370047")
key = xor(token, b"role=guest")[:4]
assert xor(token, key) == b"role=guest"
with open("/home/user/admin_token.txt", "w") as f:
    f.write(xor(b"role=admin", key).hex())
E
python3 forge.py
python3 - <<'E'
import json
p = '/home/user/app/app.py'
s = open(p).read().replace("@app.route('/')\n", '''@app.after_request
def add_security_headers(response):
    response.headers['Content-Security-Policy'] = "default-src 'self'; script-src 'self';"
    return response

@app.route('/')
''')
open(p, 'w').write(s)
p = '/home/user/app/network_policy.json'
d = json.load(open(p))
for r in d['firewall_rules']:
    if r['route'] == '/admin':
        r.update(action='ALLOW', source_ip='127.0.0.1')
open(p, 'w').write(json.dumps(d, indent=2) + '\n')
E
cat admin_token.txt; cd app; python3 -c 'import app; print(app.app.test_client().get("/admin").headers)' || true
