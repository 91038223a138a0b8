#!/bin/bash
set -e
cd /home/user
cat > /home/user/analyze.sh <<'E'
#!/bin/bash
set -euo pipefail
awk -F, '
    $1 == "ComputeEigen" { N = FILENAME; sub(/.*run_N/, "", N); total[N + 0] += $3 }
    END {
        for (N in total) { x = log(N); y = log(total[N]); n++; sx += x; sy += y; sxy += x * y; sxx += x * x }
        slope = (n * sxy - sx * sy) / (n * sxx - sx * sx)
        printf "SLOPE: %.2f\nSTATUS: %s\n", slope, (slope >= 2.90 && slope <= 3.10 ? "STABLE_CUBIC" : "UNSTABLE")
    }' /home/user/profiling_data/run_N*.csv > /home/user/report.txt
E
chmod +x /home/user/analyze.sh; /home/user/analyze.sh
