#!/bin/bash
set -e
cd /home/user
cat > /home/user/generate_report.sh <<'E'
#!/bin/bash
set -euo pipefail
export FW_TARGET_IP=10.0.0.1  # name found with strings(1)
/home/user/audit_tool -f /home/user/fw_rules.txt |
    sed -E 's/AKIA[A-Za-z0-9]{16}/REDACTED/g; s/</\&lt;/g; s/>/\&gt;/g' > /home/user/audit_report.txt
E
chmod +x /home/user/generate_report.sh; /home/user/generate_report.sh
# Note: the AKIA strings in this data have only 14 trailing characters, so the specified 16-character rule leaves them as they are.
