cd /home/user
cat > analyze.sh <<'E'
#!/bin/bash
set -e
cd /home/user
rm -f graph.db
sqlite3 -bail graph.db > top_nodes.txt <<'S'
.import --csv data/entity_info.csv entities
.import --csv data/events.csv events
CREATE TABLE projected_edges AS
SELECT DISTINCT s.handle AS source_handle, r.handle AS target_handle
FROM events JOIN entities s ON s.alpha_id = col_s JOIN entities r ON r.alpha_id = col_r
WHERE CAST(val AS REAL) > 50 AND col_s <> col_r;
CREATE INDEX idx_source ON projected_edges(source_handle);
SELECT 'Handle: ' || source_handle || ', OutDegree: ' || COUNT(*) FROM projected_edges
GROUP BY source_handle ORDER BY COUNT(*) DESC, source_handle LIMIT 3;
S
E
chmod +x analyze.sh; ./analyze.sh; cat top_nodes.txt
