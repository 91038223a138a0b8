cd /home/user/data_prep
cat > find_anomalies.sh <<'E'
#!/bin/bash
set -euo pipefail
cd /home/user/data_prep
tmp=$(mktemp -d)
trap 'rm -rf "$tmp"' EXIT
tail -n +2 raw_data.csv > "$tmp/rows"
split -n l/4 "$tmp/rows" "$tmp/part_"
printf '%s\n' "$tmp"/part_* | xargs -P 4 -I{} awk -F, -v out={}.out '
  BEGIN { printf "" > out }
  { sub(/\r$/, "") }
  FILENAME == "reference.csv" { if (FNR > 1) ref[$1] = $2; next }
  !($1 in ref) { print $1 > out; next }
  { d = ($2 - $4) / $3 - ref[$1]; if (d > 0.01 || d < -0.01) print $1 > out }' reference.csv {}
sort -n "$tmp"/*.out > anomalies.txt
E
chmod +x find_anomalies.sh; ./find_anomalies.sh; wc -l anomalies.txt; head anomalies.txt
