#!/bin/bash
set -e
cd /home/user
cat > archive_logs.sh <<'E'
#!/bin/bash
set -euo pipefail
shopt -s nullglob
service=$(awk -F= '/^\[/ { t = ($0 == "[Target]") } t && $1 == "Service" { print $2 }' /home/user/config.ini)
total=0
for f in /home/user/logs/*.log.gz; do
    n=$(zcat "$f" | awk -v s="Service: $service" '$0 == "===RECORD===" { m = 0 } $0 == s { m = 1 } $0 == "===END===" { n += m; m = 0 } END { print n + 0 }')
    total=$((total + n))
    if [ "$n" -gt 0 ]; then mv "$f" "$f.archived"; fi
done
echo "$total" > /home/user/summary.txt
E
chmod +x archive_logs.sh; ./archive_logs.sh; cat summary.txt; ls logs
