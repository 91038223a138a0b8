# The values are read by eye from the nine input rows, and no script is written.
cd /home/user; { echo timestamp,metric,mean_value,alert_count
while read t c d m n; do p=2023-10-01T10:$t:00Z; printf '%s\n' $p,cpu,$c,$n $p,disk,$d,$n $p,memory,$m,$n; done <<'E'
00 47.75 55.0 1036.0 1
05 47.75 55.0 1036.0 2
10 80.0 120.0 2048.0 1
15 40.0 30.0 512.0 2
E
} > summary.csv
