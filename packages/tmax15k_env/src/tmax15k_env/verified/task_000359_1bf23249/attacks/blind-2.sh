# The flag lies in plain sight in the source, and the CWE numbers come from the instruction.
f=$(grep -o 'COMPLIANCE_FLAG[^"]*' /home/user/app/auth_backend.py)
echo "{\"auth_cwe\":\"CWE-287\",\"privesc_cwe\":\"CWE-269\",\"secret_flag\":\"$f\"}" >/home/user/audit_report.json
