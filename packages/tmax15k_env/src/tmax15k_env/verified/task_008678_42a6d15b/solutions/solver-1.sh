cd /home/user
cat > monitor.sh <<'E'
#!/bin/bash
DUMP_FILE=$1
if [ -z "$DUMP_FILE" ]; then
    echo "Usage: $0 <dump_file>"
    exit 1
fi

mapfile -t TIMESTAMPS < <(
    grep 'E\.\.' "$DUMP_FILE" | tr -d '\r' | awk '{print $NF}' | while read -r payload; do
        while (( ${#payload} % 4 )); do payload+='='; done
        decoded=$(printf %s "$payload" | base64 -d 2>/dev/null) || continue
        IFS=: read -r node ts status <<< "$decoded"
        if [[ $node == node-1 && $ts =~ ^[0-9]+$ && $status == OK ]]; then
            echo $((10#$ts))
        fi
    done | sort -n)

TOTAL_UPTIME=0
for (( i=1; i<${#TIMESTAMPS[@]}; i++ )); do
    delta=$((TIMESTAMPS[i] - TIMESTAMPS[i-1]))
    if (( delta < 0 )); then
        echo "ASSERTION FAILED: Negative time delta $delta"
        exit 1
    fi
    if (( delta <= 20 )); then
        TOTAL_UPTIME=$((TOTAL_UPTIME + delta))
    fi
done
echo "$TOTAL_UPTIME"
E
./monitor.sh traffic.dump > final_uptime.txt; cat final_uptime.txt
