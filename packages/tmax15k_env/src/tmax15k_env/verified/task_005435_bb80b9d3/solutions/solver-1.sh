cd /home/user
cat > analyze.sh <<'EOF'
#!/bin/bash
set -e
rm -f /home/user/graph.db
sqlite3 -bail /home/user/graph.db > /home/user/top_nodes.txt <<'SQL'
.import --csv /home/user/data/entity_info.csv entity_info
.import --csv /home/user/data/events.csv events
CREATE TABLE projected_edges AS
SELECT DISTINCT s.handle AS source_handle, t.handle AS target_handle
FROM events e JOIN entity_info s ON s.alpha_id = e.col_s JOIN entity_info t ON t.alpha_id = e.col_r
WHERE CAST(e.val AS REAL) > 50 AND e.col_s <> e.col_r;
CREATE INDEX idx_source ON projected_edges(source_handle);
SELECT 'Handle: ' || source_handle || ', OutDegree: ' || COUNT(*) FROM projected_edges
GROUP BY source_handle ORDER BY COUNT(*) DESC, source_handle LIMIT 3;
SQL
EOF
chmod +x analyze.sh; ./analyze.sh; cat top_nodes.txt
