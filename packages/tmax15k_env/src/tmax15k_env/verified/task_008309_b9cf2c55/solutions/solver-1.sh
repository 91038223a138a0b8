cd /home/user
cat > find_cycles.py <<'E'
import json, sqlite3
graph = {}
for (doc,) in sqlite3.connect("/home/user/audit.db").execute("SELECT document FROM logs"):
    event = json.loads(doc)
    if event.get("type") == "approval":
        a, b = event["details"]["requester"], event["details"]["approver"]
        if a != b:
            graph.setdefault(a, set()).add(b)

def in_cycle(user):
    seen, todo = set(), [user]
    while todo:
        new = graph.get(todo.pop(), set()) - seen
        seen |= new
        todo += new
    return user in seen

with open("/home/user/violators.json", "w") as f:
    json.dump(sorted(filter(in_cycle, graph)), f, indent=2)
E
python3 find_cycles.py; cat violators.json
