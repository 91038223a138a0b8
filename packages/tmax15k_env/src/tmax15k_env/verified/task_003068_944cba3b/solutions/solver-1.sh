cd /home/user
cat > init_db.sh <<'E'
#!/bin/bash
sqlite3 -bail /home/user/network.db <<'S'
DROP TABLE IF EXISTS edges;
CREATE TABLE edges (source TEXT, target TEXT, latency INTEGER);
.import --csv --skip 1 /home/user/network_edges.csv edges
S
E
cat > find_shortest_path.sh <<'E'
#!/bin/bash
start=${1//\'/\'\'} end=${2//\'/\'\'}
sqlite3 /home/user/network.db "
WITH RECURSIVE walk(node, total, path) AS (
  SELECT '$start', 0, '$start'
  UNION ALL
  SELECT target, total + latency, path || '-' || target FROM walk JOIN edges ON source = node
  WHERE node <> '$end' AND instr('-' || path || '-', '-' || target || '-') = 0)
SELECT total || '|' || path FROM walk WHERE node = '$end' ORDER BY total, path LIMIT 1;"
E
cat > pipeline.sh <<'E'
#!/bin/bash
set -e
cd /home/user
./init_db.sh
: > optimized_routes.log
tr -d '\r' < routes_to_calc.csv | while IFS=, read -r start end || [ -n "$start" ]; do
    [ -n "$start" ] || continue
    result=$(./find_shortest_path.sh "$start" "$end")
    echo "$start,$end,${result/|/,}" >> optimized_routes.log
done
E
chmod +x *.sh; ./pipeline.sh; cat optimized_routes.log
