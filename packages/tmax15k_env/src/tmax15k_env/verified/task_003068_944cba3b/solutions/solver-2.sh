cd /home/user
cat > init_db.sh <<'E'
#!/bin/bash
sqlite3 /home/user/network.db <<'S'
DROP TABLE IF EXISTS edges;
CREATE TABLE edges (source TEXT, target TEXT, latency INTEGER);
.import --csv --skip 1 /home/user/network_edges.csv edges
S
E
cat > find_shortest_path.sh <<'E'
#!/bin/bash
a=${1//\'/\'\'}; b=${2//\'/\'\'}
sqlite3 /home/user/network.db "WITH RECURSIVE p(node, total, path) AS (
  SELECT '$a', 0, '$a'
  UNION ALL
  SELECT e.target, p.total + e.latency, p.path || '-' || e.target FROM p JOIN edges e ON e.source = p.node
  WHERE instr('-' || p.path || '-', '-' || e.target || '-') = 0)
SELECT total, path FROM p WHERE node = '$b' ORDER BY total, path LIMIT 1;"
E
cat > pipeline.sh <<'E'
#!/bin/bash
cd /home/user && ./init_db.sh || exit 1
: > optimized_routes.log
while IFS=, read -r a b || [ -n "$a" ]; do
  [ -n "$a" ] || continue
  r=$(./find_shortest_path.sh "$a" "$b")
  echo "$a,$b,${r/|/,}" >> optimized_routes.log
done < routes_to_calc.csv
E
chmod +x *.sh; ./pipeline.sh; cat *.log
