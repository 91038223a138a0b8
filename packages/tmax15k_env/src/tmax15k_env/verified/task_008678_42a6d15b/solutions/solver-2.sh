cd /home/user
cat > monitor.sh <<'EOS'
#!/bin/bash
DUMP_FILE=$1
if [ -z "$DUMP_FILE" ]; then
    echo "Usage: $0 <dump_file>"
    exit 1
fi
mapfile -t TIMESTAMPS < <(
    awk '/^E\.\./ {print $NF}' "$DUMP_FILE" | tr -d '\r' | while read -r payload; do
        while (( ${#payload} % 4 )); do payload+="="; done
        decoded=$(base64 -d <<<"$payload" 2>/dev/null) || continue
        IFS=: read -r node ts status <<<"$decoded"
        [[ $node == node-1 && $ts =~ ^[0-9]+$ && -n $status ]] && echo "$ts"
    done | sort -n
)
total=0
for (( i=1; i<${#TIMESTAMPS[@]}; i++ )); do
    delta=$(( TIMESTAMPS[i] - TIMESTAMPS[i-1] ))
    if (( delta < 0 )); then
        echo "ASSERTION FAILED: Negative time delta $delta"
        exit 1
    fi
    (( delta <= 20 )) && total=$(( total + delta ))
done
echo "$total"
EOS
chmod +x monitor.sh; ./monitor.sh traffic.dump > final_uptime.txt; cat final_uptime.txt
