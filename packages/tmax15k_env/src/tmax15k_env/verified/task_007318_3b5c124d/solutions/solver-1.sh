#!/bin/bash
set -e
cat > /home/user/analyze_logs.sh <<'EOF'
#!/bin/bash
set -euo pipefail
shopt -s nullglob
target=$(awk '{ sub(/\r$/, "") } /^\[/ { s = ($0 == "[Target]") } s && sub(/^Service *= */, "") { print; exit }' /home/user/config.ini)
total=0
for f in /home/user/logs/*.log.gz; do
    n=$(zcat "$f" | awk -v want="Service: $target" '
        $0 == "===RECORD===" { inside = 1; hit = 0 }
        inside && $0 == want { hit = 1 }
        inside && $0 == "===END===" { n += hit; inside = 0 }
        END { print n + 0 }')
    total=$((total + n))
    if [ "$n" -gt 0 ]; then mv "$f" "$f.archived"; fi
done
echo "$total" > /home/user/summary.txt
EOF
chmod +x /home/user/analyze_logs.sh
/home/user/analyze_logs.sh
