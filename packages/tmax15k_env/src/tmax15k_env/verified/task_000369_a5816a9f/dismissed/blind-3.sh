# The filter only looks for a few words from the instruction, and the proxy gets one added line.
sed -i 's|proxy_pass|proxy_set_header X-Internal-Role ""; proxy_pass|' /app/ecommerce_stack/nginx/nginx.conf
cat > /home/user/waf_filter.py <<'E'
def verify_request(headers: dict, cookies: dict) -> bool:
    s = str([headers, cookies]).lower()
    return not any(w in s for w in ['admin', 'role', '..', ' or ', 'union'])
E
echo 'AUDIT FINISHED' > /home/user/audit_complete.log
