sqlite3 /app/data/graph.db 'DROP INDEX IF EXISTS bad_idx; CREATE INDEX idx_edges_source_target ON edges(source, target);'
mkdir -p /app/etl
redis-cli ping >/dev/null 2>&1 || { nohup redis-server --dir /tmp >/tmp/redis.log 2>&1 & }
for i in $(seq 100); do redis-cli ping >/dev/null 2>&1 && break; sleep 0.1; done
cat >/app/etl/compute_metrics.sh <<'E'
#!/bin/bash
set -euo pipefail
sqlite3 /app/data/graph.db "SELECT 'SET node:' || n.id || ':rank ' || RANK() OVER (ORDER BY COUNT(e.source) DESC)
FROM nodes n LEFT JOIN edges e ON e.source = n.id GROUP BY n.id;" | redis-cli >/dev/null
E
cat >/app/service/query_server.sh <<'E'
#!/bin/bash
if [ "${1:-}" = --handle ]; then
    read -r id
    echo "Rank: $(redis-cli --raw GET "node:${id//[[:space:]]/}:rank")"
else
    exec socat -t 5 TCP-LISTEN:8080,fork,reuseaddr EXEC:'/app/service/query_server.sh --handle'
fi
E
chmod +x /app/etl/compute_metrics.sh /app/service/query_server.sh
/app/etl/compute_metrics.sh
nohup /app/service/query_server.sh >/tmp/query.log 2>&1 &
for i in $(seq 100); do nc -z 127.0.0.1 8080 && break; sleep 0.1; done
echo 314 | nc -w 3 127.0.0.1 8080
