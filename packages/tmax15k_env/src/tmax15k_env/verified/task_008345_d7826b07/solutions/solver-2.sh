#!/bin/bash
set -e
cd /home/user
cat > /home/user/find_outliers.sh <<'E'
#!/bin/bash
set -euo pipefail
export LC_ALL=C
param() { awk -F= -v k="$1" '$1 == k {print $2}' /home/user/model.conf; }
rows() { tail -n +2 "$1" | tr -d '\r' | sort -t, -k1,1; }
join -t, <(rows /home/user/data_A.csv) <(rows /home/user/data_B.csv) |
awk -F, -v b="$(param bias)" -v w1="$(param w1)" -v w2="$(param w2)" '
    { id[NR] = $1; y[NR] = b + w1 * $2 + w2 * $3; sum += y[NR] }
    END { if (!NR) exit 1
          mu = sum / NR
          for (i = 1; i <= NR; i++) ss += (y[i] - mu) ^ 2
          for (i = 1; i <= NR; i++) if (y[i] > mu + 1.96 * sqrt(ss / NR)) print id[i] }' |
sort -n > /home/user/outliers.txt
E
chmod +x /home/user/find_outliers.sh; /home/user/find_outliers.sh
