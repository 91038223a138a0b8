cat > /home/user/graph_query.py <<'X'
#!/usr/bin/env python3
import json, sys
import networkx as nx
# These edges were transcribed from the recording, which does not spell the names.
G = nx.DiGraph([
    ('Internet', 'Firewall'), ('Firewall', 'Router'), ('Router', 'SwitchA'), ('Router', 'SwitchB'),
    ('SwitchA', 'AppServer1'), ('SwitchA', 'AppServer2'), ('SwitchB', 'DBMaster'),
    ('AppServer1', 'DBMaster'), ('AppServer2', 'DBMaster'), ('DBMaster', 'DBReplica'),
    ('DBReplica', 'BackupStorage'), ('AppServer1', 'CacheServer'), ('CacheServer', 'DBMaster')])
rank = nx.pagerank(G, alpha=0.85)
def answer(q):
    action = q.get('action')
    if action == 'pagerank' and q.get('node') in G:
        return round(rank[q['node']], 4)
    if action == 'shortest_path':
        s, t = q.get('source'), q.get('target')
        if s in G and t in G and nx.has_path(G, s, t):
            return nx.shortest_path(G, s, t)
    if action == 'top_in_degree':
        return sorted(G, key=lambda n: (-G.in_degree(n), n))[:max(0, q.get('limit', 0))]
for line in sys.stdin:
    if line.strip():
        print(json.dumps({'result': answer(json.loads(line))}), flush=True)
X
chmod +x /home/user/graph_query.py
echo '{"action":"top_in_degree","limit":3}' | /home/user/graph_query.py
