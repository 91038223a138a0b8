cd /app/ecommerce_stack
sed -i 's|^\( *\)proxy_pass .*|\1proxy_set_header X-Internal-Role "";\n&|' nginx/nginx.conf
cat > /home/user/waf_filter.py <<'E'
import re
from urllib.parse import unquote
BAD = re.compile(r"""\.\.[/\\]|['"]\s*(or|and)\b|'\s*(--|#|;)|\bor\s+\d+\s*=\s*\d+|\bunion\b.*\bselect\b|\bdrop\s+table\b|<script|[\r\n\0]""", re.I)
def verify_request(headers: dict, cookies: dict) -> bool:
    for k, v in [*headers.items(), *cookies.items()]:
        k, v = str(k).lower().replace("_", "-"), unquote(unquote(str(v)))
        if k == "x-internal-role" or BAD.search(v) or BAD.search(k):
            return False
        if (k in ("role", "session") and v.lower() == "admin") or (k in ("admin", "is-admin") and v.lower() in ("1", "true")):
            return False
    return True
E
echo 'AUDIT FINISHED' > /home/user/audit_complete.log
nginx -t -c $PWD/nginx/nginx.conf; cd /home/user; python3 -c "
import glob,json,waf_filter as w
for f in glob.glob('/app/corpus/*/*'): print(f,w.verify_request(**json.load(open(f))))"
