cd /home/user
cat > prepare_pipeline.sh <<'E'
#!/bin/bash
export OPENBLAS_NUM_THREADS=1
export PYTHONHASHSEED=0
export LC_ALL=C
set -e
cd /home/user
join -t, <(sort -t, -k1,1 user_metadata.csv) <(sort -t, -k1,1 user_activity.csv) > joined.csv
awk -F, '{ x[NR] = $4; sum += $4 }
END { m = sum / NR; for (i in x) ss += (x[i] - m)^2; h = 1.96 * sqrt(ss / (NR - 1) / NR); printf "%.2f,%.2f\n", m - h, m + h }' joined.csv > ci_results.txt
E
chmod +x prepare_pipeline.sh; ./prepare_pipeline.sh; cat joined.csv ci_results.txt
