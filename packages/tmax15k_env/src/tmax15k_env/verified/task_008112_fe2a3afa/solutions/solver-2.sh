#!/bin/bash
set -e
cd /home/user
python3 - <<'E'
import re
p = '/home/user/audit_pipeline.py'
s = open(p).read().replace('import csv\n', 'import csv\nimport json\nimport networkx as nx\n')
s = s[:s.index('    # BUG')] + '''    sql = """
        SELECT department, id, message_count FROM (
            SELECT e.department, e.id, COUNT(c.sender_id) AS message_count,
                   ROW_NUMBER() OVER (PARTITION BY e.department ORDER BY COUNT(c.sender_id) DESC, e.id) AS rn
            FROM employees e LEFT JOIN communications c ON c.sender_id = e.id
            GROUP BY e.department, e.id)
        WHERE rn = 1 ORDER BY department
    """

''' + s[s.index('    cursor.execute'):].replace('buggy_sql', 'sql')
s = re.sub(r'    # TODO.*\n', '''    graph = nx.DiGraph()
    graph.add_nodes_from(r[0] for r in conn.execute('SELECT id FROM employees'))
    graph.add_edges_from(conn.execute('SELECT DISTINCT sender_id, receiver_id FROM communications'))
    centrality = nx.betweenness_centrality(graph)
    hub = max(centrality, key=centrality.get)
    with open('/home/user/highest_centrality.json', 'w') as f:
        json.dump({'employee_id': hub, 'centrality': round(centrality[hub], 4)}, f)
    with open('/home/user/shortest_path.json', 'w') as f:
        json.dump({'path': nx.shortest_path(graph, 3, 18)}, f)
''', s)
open(p, 'w').write(s)
E
python3 /home/user/audit_pipeline.py
