cd /home/user
cat > optimize.sql <<'E'
CREATE INDEX IF NOT EXISTS idx_edges_source_target ON edges(source, target);
CREATE INDEX IF NOT EXISTS idx_nodes_status ON nodes(status, id);
E
sqlite3 graph.db < optimize.sql
cat > fast_query.sh <<'E'
#!/bin/bash
set -euo pipefail
sqlite3 /home/user/graph.db "SELECT COALESCE(SUM(json_extract(j.value,'\$.value')),0)
FROM json_each(CAST(readfile('/home/user/telemetry.json') AS TEXT)) j
WHERE json_extract(j.value,'\$.node_id') IN (
 SELECT b.target FROM edges a JOIN nodes n ON n.id=a.target JOIN edges b ON b.source=a.target
 WHERE a.source=1 AND n.status='active');" | tee /home/user/result.txt
E
chmod +x fast_query.sh; ./fast_query.sh
