cd /home/user
cat > process.sh <<'E'
#!/bin/bash
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
log() { echo "$(date -u +%FT%TZ) $*" >> /home/user/pipeline.log; }

log "Cleaning started."
# A record is complete once it holds an even number of quotes.
awk -F'"' '{ if (NF) open = (open + NF - 1) % 2; printf "%s%s", $0, (open ? " " : "\n") }' /data/telemetry.csv > "$work/clean"
split -n l/4 "$work/clean" "$work/part_"
pids=()
for part in "$work"/part_*; do
    { log "Start of batch ${part##*/}."; /app/analyzer < "$part" > "$part.out"; log "End of batch ${part##*/}."; } &
    pids+=($!)
done
for pid in "${pids[@]}"; do wait "$pid"; done
sort -t, -k1,1V "$work"/*.out > /home/user/anomalies.csv
log "The pipeline finished."
E
chmod +x process.sh; ./process.sh; wc -l anomalies.csv; head -3 anomalies.csv
