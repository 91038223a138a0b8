cd /home/user
cat > analyze.sh <<'E'
#!/bin/bash
cd /home/user
rows=$({ jq -r '"\(.timestamp),\(.level),\(.message)"' logs/app.json; cat logs/sys.csv; } |
 awk -F, '$2=="ERROR"&&match($0,/\[[^]]+\]/){print substr($1,1,10)"_"substr($1,12,2),substr($0,RSTART+1,RLENGTH-2)}' |
 LC_ALL=C sort | uniq -c | awk '{print "<tr><td>"$2"</td><td>"$3"</td><td>"$1"</td></tr>"}')
t=$(<template.html)
printf '%s\n' "${t/__TABLE_ROWS__/"$rows"}" > report.html
E
chmod +x analyze.sh; ./analyze.sh; cat report.html
