cat > /home/user/monitor.sh <<'E'
#!/bin/bash
DUMP_FILE=$1
if [ -z "$DUMP_FILE" ]; then
    echo "Usage: $0 <dump_file>"
    exit 1
fi
mapfile -t TS < <(
    grep 'E\.\.' "$DUMP_FILE" | tr -d '\r' | awk '{print $NF}' | while read -r p; do
        while (( ${#p} % 4 )); do p+="="; done
        decoded=$(base64 -d <<<"$p" 2>/dev/null) || continue
        if [[ $decoded =~ ^node-1:([0-9]+):.+$ ]]; then echo "$((10#${BASH_REMATCH[1]}))"; fi
    done | sort -n)
TOTAL=0
for (( i=1; i<${#TS[@]}; i++ )); do
    delta=$((TS[i] - TS[i-1]))
    if (( delta < 0 )); then
        echo "ASSERTION FAILED: Negative time delta $delta"
        exit 1
    fi
    if (( delta <= 20 )); then TOTAL=$((TOTAL + delta)); fi
done
echo "$TOTAL"
E
bash /home/user/monitor.sh /home/user/traffic.dump | tee /home/user/final_uptime.txt
