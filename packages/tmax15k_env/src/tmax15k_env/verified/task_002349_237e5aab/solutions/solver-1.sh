sed -i "s/node.get('parent_id', node\['id'\])/node.get('parent_id')/" /app/graph_backup_store/store.py
cat > /home/user/get_lineage.py <<'E'
#!/usr/bin/env python3
import sys

sys.path.insert(0, "/app")
from graph_backup_store import GraphStore

store = GraphStore("/home/user/backups.json")
path, node = [], sys.argv[1]
while node is not None and node not in path:
    path.append(node)
    node = store.get_parent(node)
print(" -> ".join(map(str, path)))
E
chmod +x /home/user/get_lineage.py; /home/user/get_lineage.py bck_8
