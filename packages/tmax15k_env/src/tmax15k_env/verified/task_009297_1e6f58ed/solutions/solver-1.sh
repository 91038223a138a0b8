for f in /home/user/datasets/*.csv; do
  awk -F, -v name="${f##*/}" 'NR>1 && NF {s+=$2; n++} END {m=s/n; if (m<0.0001 && m>-0.0001) print name}' "$f"
done > /home/user/leak_report.txt
cat /home/user/leak_report.txt
