cd /home/user/datasets
for f in test_split_*.csv; do awk -F, 'NR>1{s+=$2;n++} END{m=s/n; if (m<0.0001 && m>-0.0001) print FILENAME}' "$f"; done > ../leak_report.txt; cat ../leak_report.txt
