#!/bin/bash
set -euo pipefail
cat > /home/user/deploy_and_monitor.sh <<'EOF'
#!/bin/bash
set -u
APP=/home/user/app
CSV=/home/user/metrics.csv

mkdir -p "$APP"
echo "OK" > "$APP/index.html"
cd "$APP" || exit 1

python3 -m http.server 8443 >/dev/null 2>&1 &
PY_PID=$!
socat TCP-LISTEN:9443,fork,reuseaddr TCP:localhost:8443 >/dev/null 2>&1 &
SOCAT_PID=$!

cleanup() {
    kill -TERM "$SOCAT_PID" "$PY_PID" 2>/dev/null
    wait "$SOCAT_PID" "$PY_PID" 2>/dev/null
}
trap cleanup EXIT

sleep 2
echo "TIMESTAMP,PID,RSS_KB" > "$CSV"
for i in 1 2 3; do
    curl -s http://localhost:9443/ >/dev/null || echo "request $i failed" >&2
    rss=$(ps -o rss= -p "$PY_PID" | tr -d ' ')
    [ -n "$rss" ] || { echo "HTTP server is not running" >&2; exit 1; }
    echo "$(date +%s),$PY_PID,$rss" >> "$CSV"
    if [ "$i" -lt 3 ]; then sleep 1; fi
done
exit 0
EOF
chmod +x /home/user/deploy_and_monitor.sh
/home/user/deploy_and_monitor.sh
cat /home/user/metrics.csv
