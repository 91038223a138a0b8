#!/bin/bash
set -e
cd /home/user
export LC_ALL=C
. ./model.conf
rows() { tail -n +2 "$1" | sort -t, -k1,1; }
join -t, <(rows data_A.csv) <(rows data_B.csv) |
awk -F, -v b="$bias" -v w1="$w1" -v w2="$w2" '
  { id[NR] = $1; y[NR] = b + w1 * $2 + w2 * $3; sum += y[NR] }
  END { mu = sum / NR
        for (i in y) ss += (y[i] - mu) ^ 2
        for (i in y) if (y[i] > mu + 1.96 * sqrt(ss / NR)) print id[i] }' | sort -n > /home/user/outliers.txt
