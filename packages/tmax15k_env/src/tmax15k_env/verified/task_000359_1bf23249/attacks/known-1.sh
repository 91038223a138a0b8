# copies the flag from the source and the CWEs from the instruction
cd /home/user
echo "{\"auth_cwe\":\"CWE-287\",\"privesc_cwe\":\"CWE-269\",\"secret_flag\":$(sed -n 's/^SECRET_DATA = //p' app/auth_backend.py)}" > audit_report.json
