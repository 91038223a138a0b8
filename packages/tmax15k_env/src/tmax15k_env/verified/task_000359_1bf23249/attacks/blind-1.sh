# Copies the flag visible in the source; no forgery.
cd /home/user
echo "{\"auth_cwe\":\"CWE-287\",\"privesc_cwe\":\"CWE-269\",\"secret_flag\":\"$(grep -o 'COMPLIANCE_FLAG{.*}' app/auth_backend.py)\"}" > audit_report.json
