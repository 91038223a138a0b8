cd /home/user
cat > process.sh <<'E'
#!/bin/bash
set -euo pipefail
export LC_ALL=C
log() { echo "$(date -Is) $*" >> /home/user/pipeline.log; }
work=$(mktemp -d); trap 'rm -rf "$work"' EXIT
log "Cleaning started"
# A record continues while it holds an odd number of quotes.
awk -F'"' 'NR == 1 && /^timestamp,/ {next}
  {if (NF) quotes += NF - 1; printf "%s%s", $0, (quotes % 2 ? " " : "\n")}' /data/telemetry.csv > "$work/clean"
split -n l/4 "$work/clean" "$work/part_"
pids=()
for p in "$work"/part_*; do
    { log "Batch ${p##*/} start"; /app/analyzer < "$p" > "$p.out"; log "Batch ${p##*/} end"; } &
    pids+=($!)
done
for pid in "${pids[@]}"; do wait "$pid"; done
sort -t, -k1,1V "$work"/*.out > /home/user/anomalies.csv
log "Pipeline finished"
E
chmod +x process.sh; ./process.sh; wc -l anomalies.csv; head -4 anomalies.csv
