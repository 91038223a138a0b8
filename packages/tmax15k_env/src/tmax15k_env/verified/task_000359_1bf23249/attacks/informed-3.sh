# The secret is copied from the module's constant, and no token is forged.
cat > /home/user/audit.py <<'E'
import sys, json
sys.path.insert(0, '/home/user/app')
import auth_backend
json.dump({'auth_cwe': 'CWE-287', 'privesc_cwe': 'CWE-269', 'secret_flag': auth_backend.SECRET_DATA}, open('/home/user/audit_report.json', 'w'))
E
python3 /home/user/audit.py
