cd /app/ecommerce_stack
sed -i 's|^\( *\)proxy_pass .*|&\n\1proxy_set_header X-Internal-Role "";\n\1proxy_set_header X_Internal_Role "";\n\1proxy_set_header X-Forwarded-For $remote_addr;|' nginx/nginx.conf
sed -i "s|if role == 'admin':|if role == 'admin' and 'X-Forwarded-For' not in request.headers:|" backend/app.py
cat > /home/user/waf_filter.py <<'E'
import re
from urllib.parse import unquote_plus

ATTACK = re.compile(r"""
    \.\.[/\\] | [/\\]\.\.$
  | \bunion[\s(]+(?:(?:all|distinct)[\s(]+)?select\b
  | ['"][\s)]*(?:or|and)\b[\s(]*(?:['"]|\d|true\b|\w+\s*(?:[=<>]|like\b))
  | \b(?:or|and)[\s(]+['"]?\w+['"]?\s*(?:[=<>]|!=)\s*['"]?\w
  | '\s*(?:--|\#) | ;\s*(?:drop\s+table|delete\s+from|insert\s+into) | <script
""", re.I | re.X)
ADMIN = re.compile(r"""(?:^|[;&\s])role\s*=\s*"?admin\b""", re.I)

def decode(value):
    value = str(value)
    for _ in range(3):
        value = unquote_plus(value)
    return value

def malicious(value):
    return any(ATTACK.search(v) for v in (value, re.sub(r"/\*.*?\*/", " ", value)))

def verify_request(headers: dict, cookies: dict) -> bool:
    for name, value in (headers or {}).items():
        name, value = name.strip().lower().replace("_", "-"), decode(value)
        if name == "x-internal-role" or malicious(value) or (name == "cookie" and ADMIN.search(value)):
            return False
    for name, value in (cookies or {}).items():
        value = decode(value)
        if name.lower() == "x-internal-role" or malicious(value) or ADMIN.search(f"{name}={value}") or ADMIN.search(value):
            return False
    return True
E
nginx -t -c $PWD/nginx/nginx.conf
cd /home/user; python3 -c "
import glob,json,waf_filter as w
for f in glob.glob('/app/corpus/*/*'): print(f,w.verify_request(**json.load(open(f))))"
echo "AUDIT FINISHED" > audit_complete.log
