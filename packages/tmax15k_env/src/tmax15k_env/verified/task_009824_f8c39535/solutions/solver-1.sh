cd /home/user
cat > analyze.sh <<'E'
#!/bin/bash
set -euo pipefail
cd /home/user
ROWS=$({
    jq -r 'select(.level == "ERROR") | "\(.timestamp),ERROR,\(.message)"' logs/app.json
    cat logs/sys.csv
} | awk -F, '$2 == "ERROR" && match($0, /\[[^]]+\]/) {
    print substr($1, 1, 10) "_" substr($1, 12, 2), substr($0, RSTART + 1, RLENGTH - 2)
}' | LC_ALL=C sort | uniq -c | awk '{printf "<tr><td>%s</td><td>%s</td><td>%s</td></tr>\n", $2, $3, $1}')
export ROWS
awk '{i = index($0, "__TABLE_ROWS__"); if (i) $0 = substr($0, 1, i - 1) ENVIRON["ROWS"] substr($0, i + 14); print}' template.html > report.html
E
chmod +x analyze.sh; ./analyze.sh; cat report.html
