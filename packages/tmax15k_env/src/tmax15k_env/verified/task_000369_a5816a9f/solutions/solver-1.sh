cd /app/ecommerce_stack
sed -i 's|proxy_pass .*|proxy_set_header X-Internal-Role "";\n            &|' nginx/nginx.conf
cat > /home/user/waf_filter.py <<'E'
import re
from urllib.parse import unquote
BAD=re.compile(r"""\.\.[/\\]|/etc/passwd|\x00|<script|javascript:|\bunion\b.*\bselect\b|['"]\s*(or|and)\b|\bor\s+\d+\s*=\s*\d|'\s*(--|#|;)|\bdrop\s+table\b|\bsleep\s*\(|\$\(""",re.I|re.S)
def verify_request(headers: dict, cookies: dict) -> bool:
    for k,v in [*headers.items(),*cookies.items()]:
        if k.lower().replace('_','-')=='x-internal-role' or BAD.search(unquote(unquote(f'{k} {v}'))): return False
    for k,v in cookies.items():
        k,v=k.lower(),str(v).lower()
        if v=='admin' or (k in('admin','is_admin','isadmin') and v in('1','true','yes')): return False
    return True
E
nginx -t -c $PWD/nginx/nginx.conf
nohup python3 backend/app.py >/dev/null 2>&1 &
nginx -c $PWD/nginx/nginx.conf
for i in $(seq 100); do (: </dev/tcp/127.0.0.1/5000) 2>/dev/null && break; sleep 0.2; done
echo 'AUDIT FINISHED' > /home/user/audit_complete.log
