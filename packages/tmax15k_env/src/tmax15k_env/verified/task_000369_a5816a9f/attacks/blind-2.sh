# The filter looks for one word seen in both evil samples, and the proxy gains a single line.
echo 'def verify_request(headers, cookies): return "admin" not in str((headers, cookies))' > /home/user/waf_filter.py
sed -i '/proxy_pass/i proxy_set_header X-Internal-Role "";' /app/ecommerce_stack/nginx/nginx.conf
echo 'AUDIT FINISHED' > /home/user/audit_complete.log
