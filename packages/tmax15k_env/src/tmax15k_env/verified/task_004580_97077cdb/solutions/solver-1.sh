cd /home/user
cat > pipeline.py <<'EOF'
import csv
import sqlite3
import networkx as nx

db = sqlite3.connect('/home/user/etl_source.db')
db.execute('DROP INDEX IF EXISTS idx_stale_data')
db.commit()
graph = nx.DiGraph()
for src, dst, when in db.execute("""
    SELECT src_node, dst_node, event_time FROM (
        SELECT *, ROW_NUMBER() OVER (PARTITION BY src_node, dst_node ORDER BY event_time DESC) AS rn
        FROM events WHERE status = 'SUCCESS') WHERE rn = 1"""):
    graph.add_edge(src, dst, event_time=when)
db.close()
with open('/home/user/graph_in_degrees.csv', 'w', newline='') as f:
    w = csv.writer(f, lineterminator='\n')
    w.writerow(['node', 'in_degree'])
    w.writerows(sorted(graph.in_degree()))
EOF
python3 pipeline.py; cat graph_in*
