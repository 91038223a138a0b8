cd /home/user/observability
cat > collector.sh <<'E'
#!/bin/bash
export PATH=/usr/bin:/bin LC_ALL=C
log=/home/user/observability/logs/access.log
out=/home/user/observability/metrics/summary.json
[ -f "$log" ] || log=/dev/null
mkdir -p "${out%/*}"
mawk '{ seen[$(NF ? NF - 1 : 0)]++; bytes += $NF }
END {
    for (s in seen) block[int(s / 100)] += seen[s]
    printf "{\n"
    for (k = 2; k <= 5; k++) printf "  \"status_%dxx\": %.0f,\n", k, block[k]
    printf "  \"total_bytes\": %.0f\n}\n", bytes
}' "$log" > "$out.$$" && mv "$out.$$" "$out"
E
chmod +x collector.sh; env -i ./collector.sh; cat metrics/summary.json
