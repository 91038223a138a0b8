#!/bin/bash
set -euo pipefail
cat > /home/user/pipeline.sh <<'EOF'
#!/bin/bash
set -euo pipefail
export LC_ALL=C
H=/home/user

# 1. Mask PII
sed -E -e 's/\r$//' -e 's/\b([0-9]{1,3}\.){3}[0-9]{1,3}\b/0.0.0.0/g' \
    -e 's/[A-Za-z0-9._%+-]+@([A-Za-z0-9.-]+)/***@\1/g' $H/l10n_logs.csv > $H/masked_logs.csv

# 2. Hours with more than 10 MISSING events
awk -F ' *[|] *' '$4 == "MISSING" { n[substr($1, 1, 13)]++ }
    END { for (h in n) if (n[h] > 10) print h "," n[h] }' $H/masked_logs.csv | sort > $H/anomalies.txt

# 3. Latest UPDATE for each source text, in order of first appearance
awk -F ' *[|] *' '$4 == "UPDATE" {
        if (!($5 in ts)) order[++n] = $5
        if ($1 >= ts[$5]) { ts[$5] = $1; target[$5] = $6 }
    }
    END { for (i = 1; i <= n; i++) print order[i] "|" target[order[i]] }' $H/masked_logs.csv |
while IFS='|' read -r src target; do
    printf '%s,%s\n' "$(printf '%s' "$src" | md5sum | cut -d' ' -f1)" "$target"
done > $H/clean_tm.csv

# 4. Compile
/app/tm_compiler < $H/clean_tm.csv > $H/pack.bin
EOF
cat > /home/user/handler.sh <<'EOF'
#!/bin/bash
IFS= read -r -t 10 cmd
case "${cmd%$'\r'}" in
    GET_ANOMALIES) cat /home/user/anomalies.txt ;;
    GET_PACK) cat /home/user/pack.bin ;;
    *) echo "ERROR unknown command" ;;
esac
EOF
cat > /home/user/server.sh <<'EOF'
#!/bin/bash
exec socat -t 5 TCP-LISTEN:8888,reuseaddr,fork EXEC:/home/user/handler.sh
EOF
chmod +x /home/user/{pipeline,handler,server}.sh
/home/user/pipeline.sh
nohup /home/user/server.sh </dev/null >/home/user/server.log 2>&1 &
for i in $(seq 50); do nc -z 127.0.0.1 8888 && break; sleep 0.1; done
echo GET_ANOMALIES | socat -t 3 - TCP:127.0.0.1:8888
echo GET_PACK | socat -t 3 - TCP:127.0.0.1:8888 | cmp - /home/user/pack.bin
cat /home/user/clean_tm.csv
