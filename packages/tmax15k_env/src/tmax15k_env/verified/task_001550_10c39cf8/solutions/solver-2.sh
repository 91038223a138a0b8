cd /home/user/observability
cat > collector.sh <<'E'
#!/bin/bash
export PATH=/usr/bin:/bin LC_ALL=C
log=/home/user/observability/logs/access.log
out=/home/user/observability/metrics/summary.json
mkdir -p "${out%/*}"
[ -f "$log" ] || log=/dev/null
# The status and the size follow the quoted request.
"$(command -v mawk || command -v awk)" -F'"' '
{ count[substr($3, 2, 1)]++; bytes += substr($3, 6) }
END { printf "{\"status_2xx\": %d, \"status_3xx\": %d, \"status_4xx\": %d, \"status_5xx\": %d, \"total_bytes\": %.0f}\n", count[2], count[3], count[4], count[5], bytes }
' "$log" > "$out.$$" && mv "$out.$$" "$out"
E
chmod +x collector.sh; ./collector.sh; cat metrics/*
