cd /home/user
cat > etl.py <<'E'
import json, os, sqlite3

db = sqlite3.connect("/home/user/data.db")
db.row_factory = sqlite3.Row
os.makedirs("/home/user/graph", exist_ok=True)
with open("/home/user/graph/nodes.jsonl", "w") as f:
    for table, prefix, kind in (("customers", "c", "customer"), ("items", "i", "item")):
        for r in map(dict, db.execute(f"SELECT * FROM {table}")):
            print(json.dumps({"id": f"{prefix}_{r.pop('id')}", "type": kind, "properties": r}), file=f)
with open("/home/user/graph/edges.jsonl", "w") as f:
    for table, kind in (("transactions", "PURCHASED"), ("feedbacks", "RATED")):
        for r in map(dict, db.execute(f"SELECT * FROM {table}")):
            del r["id"]
            print(json.dumps({"src": f"c_{r.pop('cust_id')}", "dst": f"i_{r.pop('item_id')}", "type": kind, "properties": r}), file=f)
E
cat > query.py <<'E'
import json
from collections import defaultdict

nodes = {n["id"]: n for n in map(json.loads, open("/home/user/graph/nodes.jsonl"))}
edges = [json.loads(l) for l in open("/home/user/graph/edges.jsonl")]
fans, critics = defaultdict(set), set()
for e in edges:
    if e["type"] == "RATED":
        if e["properties"]["rating"] == 5:
            fans[e["dst"]].add(e["src"])
        elif e["properties"]["rating"] == 1:
            critics.add(e["src"])
found = {e["src"] for e in edges if e["type"] == "PURCHASED" and fans[e["dst"]] - {e["src"]}} & critics
with open("/home/user/target_customers.txt", "w") as f:
    f.writelines(n + "\n" for n in sorted(nodes[c]["properties"]["name"] for c in found))
E
python3 etl.py; python3 query.py; cat target_customers.txt
