#!/bin/bash
set -e
cd /home/user
cat > start_observability.sh <<'E'
#!/bin/bash
set -euo pipefail
ACTIVE=/home/user/data/active
RUN=/home/user/run
mkdir -p "$ACTIVE" "$RUN"
tar -xzf /home/user/backup/metrics_backup.tar.gz -C "$ACTIVE"
rm -f "$ACTIVE/metrics.sock"   # a stale socket would fake readiness

nohup python3 /home/user/metrics-gatherer.py > "$RUN/gatherer.log" 2>&1 < /dev/null &
gatherer=$!
until [ -e "$ACTIVE/metrics.sock" ]; do
    if ! kill -0 "$gatherer" 2>/dev/null || [ "$SECONDS" -gt 60 ]; then
        echo "gatherer did not become ready" >&2
        exit 1
    fi
    sleep 0.1
done

nohup python3 /home/user/dashboard-backend.py > "$RUN/backend.log" 2>&1 < /dev/null &
backend=$!
printf '{"gatherer_pid": %d, "backend_pid": %d}\n' "$gatherer" "$backend" > "$RUN/pids.json"
E
chmod +x start_observability.sh; ./start_observability.sh; sleep 1; cat run/*; kill -0 $(grep -oE '[0-9]+' run/pids.json)
