cd /home/user
cat > etl.py <<'E'
import json, os, sqlite3
c = sqlite3.connect("/home/user/data.db"); c.row_factory = sqlite3.Row
os.makedirs("/home/user/graph", exist_ok=True)
with open("/home/user/graph/nodes.jsonl", "w") as f:
    for table, prefix, kind in (("customers", "c_", "customer"), ("items", "i_", "item")):
        for r in map(dict, c.execute("SELECT * FROM " + table)):
            print(json.dumps({"id": prefix + str(r.pop("id")), "type": kind, "properties": r}), file=f)
with open("/home/user/graph/edges.jsonl", "w") as f:
    for table, kind in (("transactions", "PURCHASED"), ("feedbacks", "RATED")):
        for r in map(dict, c.execute("SELECT * FROM " + table)):
            del r["id"]
            print(json.dumps({"src": f"c_{r.pop('cust_id')}", "dst": f"i_{r.pop('item_id')}", "type": kind, "properties": r}), file=f)
E
cat > query.py <<'E'
import json
nodes, edges = ([json.loads(l) for l in open(f"/home/user/graph/{n}.jsonl")] for n in ("nodes", "edges"))
five, one = {}, set()
for e in edges:
    if e["type"] == "RATED":
        if e["properties"]["rating"] == 5:
            five.setdefault(e["dst"], set()).add(e["src"])
        elif e["properties"]["rating"] == 1:
            one.add(e["src"])
hit = {e["src"] for e in edges if e["type"] == "PURCHASED" and five.get(e["dst"], set()) - {e["src"]}} & one
with open("/home/user/target_customers.txt", "w") as f:
    f.writelines(x + "\n" for x in sorted(n["properties"]["name"] for n in nodes if n["id"] in hit))
E
python3 etl.py; python3 query.py; cat target*; tail -n1 graph/*
