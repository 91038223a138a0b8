sed -i "s/node.get('parent_id', node\['id'\])/node.get('parent_id')/" /app/graph_backup_store/store.py
cat > /home/user/get_lineage.py <<'EOF'
#!/usr/bin/env python3
import sys

sys.path.insert(0, '/app')
from graph_backup_store import GraphStore

if len(sys.argv) != 2:
    sys.exit('Usage: get_lineage.py BACKUP_ID')
store = GraphStore('/home/user/backups.json')
node, path = sys.argv[1], {}
while node is not None and node not in path:
    path[node] = True
    node = store.get_parent(node)
print(' -> '.join(map(str, path)))
EOF
chmod +x /home/user/get_lineage.py; python3 /home/user/get_lineage.py bck_13
