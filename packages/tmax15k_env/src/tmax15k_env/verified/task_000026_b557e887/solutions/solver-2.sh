#!/bin/bash
set -euo pipefail
cat > /home/user/pipeline.sh <<'EOF'
#!/bin/bash
set -euo pipefail
export LC_ALL=C
D=/home/user
FS='[ \t]*[|][ \t]*'

# 1. Mask PII
sed -E -e 's/\r$//' \
    -e 's/\b([0-9]{1,3}\.){3}[0-9]{1,3}\b/0.0.0.0/g' \
    -e 's/[A-Za-z0-9._%+-]+@([A-Za-z0-9.-]+)/***@\1/g' \
    "$D/l10n_logs.csv" > "$D/masked_logs.csv"

# 2. Hours with more than 10 MISSING events
awk -F "$FS" '$4 == "MISSING" { n[substr($1, 1, 13)]++ }
    END { for (h in n) if (n[h] > 10) print h "," n[h] }' "$D/masked_logs.csv" |
    sort > "$D/anomalies.txt"

# 3. Most recent UPDATE per source text, in order of first appearance
awk -F "$FS" '$4 == "UPDATE" {
        if (!($5 in ts)) order[++n] = $5
        if ($1 >= ts[$5]) { ts[$5] = $1; target[$5] = $6 }
    }
    END { for (i = 1; i <= n; i++) print order[i] "|" target[order[i]] }' "$D/masked_logs.csv" |
    while IFS='|' read -r src target; do
        hash=$(printf '%s' "$src" | md5sum)
        printf '%s,%s\n' "${hash%% *}" "$target"
    done > "$D/clean_tm.csv"

# 4. Compile
/app/tm_compiler < "$D/clean_tm.csv" > "$D/pack.bin"
EOF
cat > /home/user/handler.sh <<'EOF'
#!/bin/bash
IFS= read -r -t 10 request || exit 0
case "${request%$'\r'}" in
    GET_ANOMALIES) cat /home/user/anomalies.txt ;;
    GET_PACK) cat /home/user/pack.bin ;;
esac
EOF
cat > /home/user/server.sh <<'EOF'
#!/bin/bash
exec socat -t 5 TCP-LISTEN:8888,reuseaddr,fork EXEC:/home/user/handler.sh
EOF
chmod +x /home/user/{pipeline,handler,server}.sh
/home/user/pipeline.sh
nohup setsid /home/user/server.sh > /home/user/server.log 2>&1 < /dev/null &
for _ in $(seq 100); do
    [ -n "$(ss -Hltn 'sport = :8888')" ] && exit 0
    sleep 0.1
done
echo 'server did not start' >&2
exit 1
