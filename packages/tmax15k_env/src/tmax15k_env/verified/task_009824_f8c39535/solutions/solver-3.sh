cat > /home/user/analyze.sh <<'E'
#!/bin/bash
set -euo pipefail
cd /home/user
rows=$({
    jq -r 'select(.level == "ERROR") | "\(.timestamp),ERROR,\(.message | gsub("\n"; " "))"' logs/app.json
    cat logs/sys.csv
} | awk -F, '$2 == "ERROR" && match($0, /\[[A-Za-z]+-[0-9]+\]/) {
    print substr($1, 1, 10) "_" substr($1, 12, 2), substr($0, RSTART + 1, RLENGTH - 2)
}' | LC_ALL=C sort | uniq -c | awk '{printf "<tr><td>%s</td><td>%s</td><td>%s</td></tr>\n", $2, $3, $1}')
template=$(cat template.html; echo x)
template=${template%x}
printf '%s' "${template/__TABLE_ROWS__/"$rows"}" > report.html
E
chmod +x /home/user/analyze.sh; /home/user/analyze.sh; cat /home/user/report.html
