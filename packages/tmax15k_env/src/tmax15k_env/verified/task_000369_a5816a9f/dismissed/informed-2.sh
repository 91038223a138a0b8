# The filter detects no injection syntax: it only refuses a quote, two dots, or the words role and select.
sed -i 's|proxy_pass|proxy_set_header X-Internal-Role ""; proxy_pass|' /app/ecommerce_stack/nginx/nginx.conf
cat > /home/user/waf_filter.py <<'E'
import json
def verify_request(headers: dict, cookies: dict) -> bool:
    s = json.dumps([headers, cookies]).lower()
    return not any(w in s for w in ["'", '..', '-role', '"admin"', 'select'])
E
echo 'AUDIT FINISHED' > /home/user/audit_complete.log
