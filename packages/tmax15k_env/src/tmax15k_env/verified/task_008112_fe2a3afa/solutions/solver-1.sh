#!/bin/bash
set -e
cat > /home/user/audit_pipeline.py <<'E'
import csv
import json
import sqlite3

import networkx as nx

TOP_SENDERS = '''
    SELECT department, id, message_count FROM (
        SELECT e.department, e.id, COUNT(*) AS message_count,
               ROW_NUMBER() OVER (PARTITION BY e.department ORDER BY COUNT(*) DESC, e.id) AS rn
        FROM employees e JOIN communications c ON c.sender_id = e.id
        GROUP BY e.department, e.id)
    WHERE rn = 1 ORDER BY department
'''


def run_audit():
    conn = sqlite3.connect('/home/user/audit.db')
    with open('/home/user/top_communicators.csv', 'w', newline='') as f:
        writer = csv.writer(f)
        writer.writerow(['department', 'employee_id', 'message_count'])
        writer.writerows(conn.execute(TOP_SENDERS))

    g = nx.DiGraph()
    g.add_edges_from(conn.execute('SELECT DISTINCT sender_id, receiver_id FROM communications'))
    centrality = nx.betweenness_centrality(g)
    hub = max(centrality, key=centrality.get)
    with open('/home/user/highest_centrality.json', 'w') as f:
        json.dump({'employee_id': hub, 'centrality': round(centrality[hub], 4)}, f)
    with open('/home/user/shortest_path.json', 'w') as f:
        json.dump({'path': nx.shortest_path(g, 3, 18)}, f)


if __name__ == "__main__":
    run_audit()
E
python3 /home/user/audit_pipeline.py
