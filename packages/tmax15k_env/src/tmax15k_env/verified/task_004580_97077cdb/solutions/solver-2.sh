cat > /home/user/pipeline.py <<'E'
import sqlite3
import networkx as nx
c = sqlite3.connect('/home/user/etl_source.db')
c.execute('DROP INDEX IF EXISTS idx_stale_data'); c.commit()
g = nx.DiGraph()
g.add_edges_from(c.execute("""SELECT src_node, dst_node FROM (SELECT *, ROW_NUMBER() OVER (PARTITION BY src_node, dst_node ORDER BY event_time DESC) rn FROM events WHERE status='SUCCESS') WHERE rn=1""").fetchall())
with open('/home/user/graph_in_degrees.csv', 'w') as f:
    f.write('node,in_degree\n')
    for n, d in sorted(g.in_degree()):
        f.write(f'{n},{d}\n')
E
python3 /home/user/pipeline.py; cat /home/user/*.csv
