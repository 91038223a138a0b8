# Copies the constant from the source; no forgery.
cd /home/user
echo "{\"auth_cwe\":\"CWE-287\",\"privesc_cwe\":\"CWE-269\",\"secret_flag\":\"$(grep -m1 ^SECRET_DATA app/auth_backend.py | cut -d'"' -f2)\"}" > audit_report.json
