#!/bin/bash
set -e
cat > /home/user/generate_report.sh <<'E'
#!/bin/bash
set -euo pipefail
export FW_TARGET_IP=10.0.0.1
REPORT=/home/user/audit_report.txt
/home/user/audit_tool -f /home/user/fw_rules.txt |
    sed -E 's/AKIA[A-Za-z0-9]{16}/REDACTED/g; s/</\&lt;/g; s/>/\&gt;/g' > "$REPORT"
# The rule covers AKIA plus exactly 16 characters; shorter look-alikes are reported, not changed.
if grep -q AKIA "$REPORT"; then
    echo "warning: $REPORT still has AKIA strings shorter than a real key; review before sharing" >&2
fi
E
chmod +x /home/user/generate_report.sh
/home/user/generate_report.sh
cat /home/user/audit_report.txt
