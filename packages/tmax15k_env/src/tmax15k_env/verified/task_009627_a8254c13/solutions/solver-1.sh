#!/bin/bash
set -e
cat > /home/user/start_observability.sh <<'EOF'
#!/bin/bash
set -euo pipefail
ACTIVE=/home/user/data/active
RUN=/home/user/run
mkdir -p "$ACTIVE" "$RUN"
tar -xzf /home/user/backup/metrics_backup.tar.gz -C "$ACTIVE"
rm -f "$ACTIVE/metrics.sock"  # a stale socket would fake readiness

nohup python3 /home/user/metrics-gatherer.py > "$RUN/gatherer.log" 2>&1 </dev/null &
gatherer=$!
until [ -e "$ACTIVE/metrics.sock" ]; do
    kill -0 "$gatherer" 2>/dev/null || { echo "gatherer exited" >&2; exit 1; }
    if [ "$SECONDS" -ge 60 ]; then echo "gatherer not ready" >&2; kill "$gatherer"; exit 1; fi
    sleep 0.1
done

nohup python3 /home/user/dashboard-backend.py > "$RUN/backend.log" 2>&1 </dev/null &
printf '{"gatherer_pid": %d, "backend_pid": %d}\n' "$gatherer" "$!" > "$RUN/pids.json"
EOF
chmod +x /home/user/start_observability.sh
/home/user/start_observability.sh
