#!/bin/bash
set -e
sqlite3 /app/data/graph.db 'DROP INDEX IF EXISTS bad_idx;
CREATE INDEX IF NOT EXISTS idx_edges_source_target ON edges(source, target);
PRAGMA integrity_check;'
mkdir -p /app/etl
cat > /app/etl/compute_metrics.sh <<'EOF'
#!/bin/bash
# Rank all nodes by out-degree (ties share a rank) and load the ranks into Redis.
set -euo pipefail
sqlite3 /app/data/graph.db "
WITH degree AS (
  SELECT n.id, COUNT(e.source) AS out_degree
  FROM nodes n LEFT JOIN edges e ON e.source = n.id
  GROUP BY n.id
)
SELECT 'SET node:' || id || ':rank ' || RANK() OVER (ORDER BY out_degree DESC) FROM degree;" |
  redis-cli -p 6379 > /dev/null
EOF
cat > /app/service/query_server.sh <<'EOF'
#!/bin/bash
# Listen on port 8080 and respond to queries
if [ "$1" = --handle ]; then
    read -r -t 10 id
    id=${id//[[:space:]]/}
    rank=
    [[ $id =~ ^[0-9]+$ ]] && rank=$(redis-cli -p 6379 --raw GET "node:$id:rank")
    echo "Rank: $rank"
    exit 0
fi
exec socat -t 5 TCP-LISTEN:8080,reuseaddr,fork EXEC:"/app/service/query_server.sh --handle"
EOF
chmod +x /app/etl/compute_metrics.sh /app/service/query_server.sh
redis-cli ping > /dev/null 2>&1 || nohup redis-server --port 6379 --dir /tmp > /tmp/redis.log 2>&1 < /dev/null &
for i in $(seq 100); do redis-cli ping > /dev/null 2>&1 && break; sleep 0.2; done
/app/etl/compute_metrics.sh
nohup /app/service/query_server.sh > /tmp/query_server.log 2>&1 < /dev/null &
for i in $(seq 100); do nc -z 127.0.0.1 8080 && break; sleep 0.2; done
echo 1 | socat -t 3 - TCP:127.0.0.1:8080
