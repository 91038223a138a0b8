cd /home/user
cat > prepare_pipeline.sh <<'EOF'
#!/bin/bash
export OPENBLAS_NUM_THREADS=1
export PYTHONHASHSEED=0
export LC_ALL=C
set -e
cd /home/user
join -t, <(sort -t, -k1,1 user_metadata.csv) <(sort -t, -k1,1 user_activity.csv) > joined.csv
awk -F, '{n++; d = $4 - mean; mean += d / n; m2 += d * ($4 - mean)}
END {h = 1.96 * sqrt(m2 / (n - 1) / n); printf "%.2f,%.2f\n", mean - h, mean + h}' joined.csv > ci_results.txt
EOF
chmod +x prepare_pipeline.sh; ./prepare_pipeline.sh; cat joined.csv ci_results.txt
