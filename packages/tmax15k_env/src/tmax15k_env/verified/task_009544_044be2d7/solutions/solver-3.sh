cat > /home/user/analyze.sh <<'X'
#!/bin/bash
export LC_ALL=C
awk -F, '
$1 == "ComputeEigen" { s = FILENAME; sub(/.*run_N/, "", s); t[s + 0] += $3 }
END {
  for (k in t) { x = log(k + 0); y = log(t[k]); n++; sx += x; sy += y; sxy += x*y; sxx += x*x }
  m = (n*sxy - sx*sy) / (n*sxx - sx*sx)
  printf "SLOPE: %.2f\nSTATUS: %s\n", m, (m >= 2.9 - 1e-9 && m <= 3.1 + 1e-9) ? "STABLE_CUBIC" : "UNSTABLE"
}' /home/user/profiling_data/run_N*.csv > /home/user/report.txt
X
chmod +x /home/user/analyze.sh; /home/user/analyze.sh; cat /home/user/report.txt
