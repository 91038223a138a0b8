#!/bin/bash
set -e
cd /home/user
cat > /home/user/process_changes.sh <<'E'
#!/bin/bash
export LC_ALL=C
LOG=/home/user/config_changes.log
INVALID=/home/user/invalid_lines.log
RE='^[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01]) ([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9],[A-Za-z0-9_]+,[A-Z]+,(SUCCESS|FAIL)$'
[ -r "$LOG" ] || { echo "Cannot read $LOG" >&2; exit 1; }
grep -avE "$RE" "$LOG" > "$INVALID"
if [ "$(wc -l < "$INVALID")" -gt 5 ]; then
    echo "QUALITY GATE FAILED"
    exit 2
fi
grep -aE "$RE" "$LOG" | awk -F, '
    $4 == "SUCCESS" { n[substr($1, 1, 13)]++ }
    END { for (h = 0; h < 6; h++) { k = sprintf("2024-05-01 %02d", h); printf "%s:00,%d\n", k, n[k] } }
' > /home/user/hourly_summary.csv
E
chmod +x /home/user/process_changes.sh
/home/user/process_changes.sh
cat /home/user/invalid_lines.log /home/user/hourly_summary.csv
