#!/bin/bash
set -euo pipefail
awk -F, '
  { sub(/\r$/, "") }
  NR > 1 && $2 ~ /^([0-9]+\.?[0-9]*|\.[0-9]+)$/ { n++; x[n] = $2; y[n] = $3; sx += $2; sy += $3 }
  END {
    for (i = 1; i <= n; i++) {
      dx = x[i] - sx / n; dy = y[i] - sy / n
      sxy += dx * dy; sxx += dx * dx; syy += dy * dy
    }
    printf "%.3f\n", sxy / sqrt(sxx * syy)
  }' /home/user/benchmarks.csv > /home/user/correlation.txt
cat /home/user/correlation.txt
