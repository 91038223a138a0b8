#!/bin/bash
set -e
cat > /home/user/analyze.sh <<'E'
#!/bin/bash
awk -F, '
FNR == 1 { N = FILENAME; sub(/.*run_N/, "", N); N += 0 }
$1 == "ComputeEigen" { T[N] += $3 }
END {
    for (k in T) { x = log(k); y = log(T[k]); n++; sx += x; sy += y; sxy += x * y; sxx += x * x }
    slope = (n * sxy - sx * sy) / (n * sxx - sx * sx)
    printf "SLOPE: %.2f\nSTATUS: %s\n", slope, (slope >= 2.90 && slope <= 3.10 ? "STABLE_CUBIC" : "UNSTABLE")
}' /home/user/profiling_data/run_N*.csv > /home/user/report.txt
E
chmod +x /home/user/analyze.sh; /home/user/analyze.sh
