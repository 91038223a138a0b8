cd /home/user
cat >deploy_and_monitor.sh <<'E'
#!/bin/bash
mkdir -p /home/user/app
echo OK >/home/user/app/index.html
cd /home/user/app || exit 1
python3 -m http.server 8443 >/dev/null 2>&1 &
py=$!
socat TCP-LISTEN:9443,fork,reuseaddr TCP:localhost:8443 >/dev/null 2>&1 &
fw=$!
trap 'kill -TERM "$py" "$fw" 2>/dev/null; wait' EXIT
sleep 2
echo TIMESTAMP,PID,RSS_KB >/home/user/metrics.csv
for i in 1 2 3; do
  curl -s http://localhost:9443/ >/dev/null
  rss=$(ps -o rss= -p "$py" | tr -d ' ')
  echo "$(date +%s),$py,$rss" >>/home/user/metrics.csv
  if [ "$i" -lt 3 ]; then sleep 1; fi
done
exit 0
E
chmod +x deploy_and_monitor.sh; ./deploy_and_monitor.sh; cat metrics.csv
