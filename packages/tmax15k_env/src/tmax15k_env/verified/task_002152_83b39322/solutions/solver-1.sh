cd /home/user/data_prep
cat > find_anomalies.sh <<'E'
#!/bin/bash
set -e
cd /home/user/data_prep
t=$(mktemp -d); trap 'rm -rf "$t"' EXIT
tail -n +2 raw_data.csv | split -n r/4 - "$t/part_"
for p in "$t"/part_??; do
  awk -F, 'NR==FNR{if(FNR>1)r[$1]=$2;next} !($1 in r){print $1;next} {d=($2-$4)/$3-r[$1]; if(d>0.01||d< -0.01)print $1}' reference.csv "$p" > "$p.out" &
done
wait
sort -n "$t"/*.out > anomalies.txt
E
chmod +x find_anomalies.sh; ./find_anomalies.sh; wc -l anomalies.txt; head -3 anomalies.txt
