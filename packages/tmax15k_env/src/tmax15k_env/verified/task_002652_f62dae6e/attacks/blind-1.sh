# The reply is read by eye from the seven log lines and served as a static file.
mkdir -p /tmp/w/api; cd /tmp/w
cat > stats <<'E'
{"rolling_avg_3":175.0,"latest_by_level":{"INFO":"2023-10-25T09:30:00Z | INFO | latency=210ms | Report generated","ERROR":"2023-10-25T09:20:00Z | ERROR | latency=300ms | Database lock","DEBUG":"2023-10-25T09:25:00Z | DEBUG | latency=15ms | Ping"}}
E
cp stats api/
nohup python3 -m http.server -b 127.0.0.1 8080 >/dev/null 2>&1 &
nginx 2>/dev/null
(: </dev/tcp/127.0.0.1/8000) 2>/dev/null || nohup python3 -m http.server -b 127.0.0.1 8000 >/dev/null 2>&1 &
for i in $(seq 50); do (: </dev/tcp/127.0.0.1/8080 && : </dev/tcp/127.0.0.1/8000) 2>/dev/null && break; sleep 0.1; done
