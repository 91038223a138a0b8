#!/bin/bash
set -e
cd /app/pipeline
sed -i "s/host='10.0.0.5', port=9999/host='127.0.0.1', port=6379/" api.py
cat > redis.conf <<'EOF'
bind 127.0.0.1
port 6379
dir /tmp
save ""
EOF
cat > worker.sh <<'EOF'
#!/bin/bash
while true; do
    # BLPOP prints the queue name, then the value
    task=$(redis-cli -h 127.0.0.1 -p 6379 --raw BLPOP task_queue 0 | tail -n +2)
    if [ -n "$task" ]; then
        /app/filter.sh "$task"
    else
        sleep 1
    fi
done
EOF
cat > /app/filter.sh <<'EOF'
#!/bin/bash
# ACCEPT if 50.0 lies in the 95% bootstrap confidence interval of the mean, else REJECT.
set -euo pipefail
export LC_ALL=C
if [ ! -f "${1:-}" ] || [ ! -r "$1" ]; then
    echo "usage: $0 <readable data file>" >&2
    exit 2
fi
export DATA_FILE=$1

# One batch of 50 iterations; $1 is the seed. Batching avoids 500 process launches.
bootstrap_batch() {
    awk -v seed="$1" '
        NF { x[n++] = $1 + 0 }
        END {
            if (!n) exit
            srand(seed)
            for (b = 0; b < 50; b++) {
                sum = 0
                for (i = 0; i < 1000; i++) sum += x[int(rand() * n) % n]
                printf "%.12f\n", sum / 1000
            }
        }' < "$DATA_FILE"
}
export -f bootstrap_batch

# 10 batches x 50 = 500 iterations; fixed seeds make the verdict reproducible.
PARALLEL_SHELL=/bin/bash parallel --will-cite bootstrap_batch ::: {1..10} | sort -g | awk '
    function percentile(p,   pos, lo) {
        pos = 1 + p * (NR - 1); lo = int(pos)
        return m[lo] + (pos - lo) * (m[lo + 1] - m[lo])
    }
    { m[NR] = $1 }
    END {
        ok = NR == 500 && percentile(0.025) <= 50.0 && 50.0 <= percentile(0.975)
        print (ok ? "ACCEPT" : "REJECT")
    }'
EOF
chmod +x /app/filter.sh worker.sh
wait_port() { for i in $(seq 150); do (: > /dev/tcp/127.0.0.1/$1) 2>/dev/null && return; sleep 0.2; done; return 1; }
nohup redis-server /app/pipeline/redis.conf > /tmp/redis.log 2>&1 < /dev/null &
wait_port 6379
nohup python3 /app/pipeline/api.py > /tmp/api.log 2>&1 < /dev/null &
nohup /app/pipeline/worker.sh > /tmp/worker.log 2>&1 < /dev/null &
wait_port 8080
