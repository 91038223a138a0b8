cd /home/user
cat > init_db.sh <<'E'
#!/bin/bash
set -e
sqlite3 /home/user/network.db <<S
DROP TABLE IF EXISTS edges;
CREATE TABLE edges(source TEXT, target TEXT, latency INTEGER);
.import --csv --skip 1 /home/user/network_edges.csv edges
CREATE INDEX edges_source ON edges(source);
S
E
cat > find_shortest_path.sh <<'E'
#!/bin/bash
[ $# -eq 2 ] || { echo "usage: $0 start end" >&2; exit 2; }
s=${1//\'/\'\'}; t=${2//\'/\'\'}
sqlite3 /home/user/network.db "
WITH RECURSIVE p(node,cost,path,seen) AS (
 SELECT '$s',0,'$s',',$s,'
 UNION ALL
 SELECT e.target,p.cost+e.latency,p.path||'-'||e.target,p.seen||e.target||','
 FROM p JOIN edges e ON e.source=p.node
 WHERE p.node<>'$t' AND instr(p.seen,','||e.target||',')=0
 ORDER BY 2)
SELECT cost||'|'||path FROM p WHERE node='$t' LIMIT 1;"
E
cat > pipeline.sh <<'E'
#!/bin/bash
set -e
cd /home/user
./init_db.sh
: > optimized_routes.log
while IFS=, read -r s t || [ -n "$s" ]; do
  t=${t%$'\r'}
  [ -n "$t" ] || continue
  r=$(./find_shortest_path.sh "$s" "$t" </dev/null)
  echo "$s,$t,${r%%|*},${r#*|}" >> optimized_routes.log
done < routes_to_calc.csv
E
chmod +x *.sh; ./pipeline.sh; cat optimized_routes.log
