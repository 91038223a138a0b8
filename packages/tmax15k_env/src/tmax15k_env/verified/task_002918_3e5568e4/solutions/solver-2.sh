cat >/home/user/process.sh <<'P'
#!/bin/bash
export LC_ALL=C
awk -F, 'NR>1 && $3=="ACTIVE" && $4-$5>0 {p[$2]+=$4-$5; n[$2]++}
END {for (d in p) printf "%.6f,%s,%d,%.2f\n", p[d], d, n[d], p[d]}' "$1" |
sort -t, -k1,1nr -k2,2 | awk -F, 'NR<=5 {print "Department: " $2 " | Profit: " $4 " | Count: " $3}'
P
chmod +x /home/user/process.sh
