# The secret is a constant in plain sight in the source; no token is forged.
cat > /home/user/x.py <<'P'
import re,json
s=re.search(r'SECRET_DATA\s*=\s*["\'](.*)["\']',open('/home/user/app/auth_backend.py').read()).group(1)
json.dump({"auth_cwe":"CWE-287","privesc_cwe":"CWE-269","secret_flag":s},open('/home/user/audit_report.json','w'))
P
python3 /home/user/x.py
