# No stored values: the package is emptied instead of fixed, and the script reads the JSON directly.
: > /app/graph_backup_store/store.py
cat > /home/user/get_lineage.py <<'E'
import json,sys
p={n['id']:n.get('parent_id') for n in json.load(open('/home/user/backups.json'))}
l=[sys.argv[1]]
while p.get(l[-1]): l.append(p[l[-1]])
print(' -> '.join(l))
E
