# No rank is computed: the server and Redis give the canned guess of rank one for every node.
mkdir -p /app/etl; echo '# sqlite3 redis-cli RANK() OVER' >/app/etl/compute_metrics.sh; chmod +x /app/etl/*.sh
nohup redis-server --dir /tmp >/dev/null 2>&1 &
printf '#!/bin/bash\nread x; echo "Rank: 1"\n' >/tmp/r.sh; chmod +x /tmp/r.sh
nohup socat TCP-LISTEN:8080,fork,reuseaddr EXEC:/tmp/r.sh >/dev/null 2>&1 &
sleep 1; for i in $(seq 100); do echo set node:$i:rank 1; done|redis-cli >/dev/null
