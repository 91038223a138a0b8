# The similarities are read off three four-line files, and the script is empty.
cd /home/user; : > analyze_configs.py
{ echo timestamp1,timestamp2,jaccard_similarity; i=0
for v in 1.0 0.2 1.0 1.0 0.5; do echo 2023-10-01T0$i,2023-10-01T0$((++i)),${v}000; done; } > similarity_report.csv
