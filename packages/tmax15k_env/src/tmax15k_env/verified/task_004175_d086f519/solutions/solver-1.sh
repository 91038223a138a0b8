#!/bin/bash
set -e
cat > /home/user/migrate.py <<'EOF'
import json
import re
import sqlite3
from itertools import combinations

db = sqlite3.connect("/home/user/api_db.sqlite")
routes = {i: (p, c) for i, p, c in db.execute("SELECT id, path, condition FROM routes")}
edges = sorted(db.execute("SELECT route_id, depends_on_id FROM depends_on"), reverse=True)


def toposort(edges):
    order, left = [], set(routes)
    while left:
        ready = left - {r for r, d in edges if d in left}
        if not ready:
            return None
        order.append(min(ready))
        left.remove(order[-1])
    return order


def resolve():
    # Smallest removal set first; among those, highest route_id first.
    for k in range(len(edges) + 1):
        for removed in combinations(edges, k):
            order = toposort([e for e in edges if e not in removed])
            if order is not None:
                return order


OPS = {"=": "===", "!=": "!==", "AND": "&&", "OR": "||"}
TOKEN = re.compile(r'''"(?:\\.|[^"\\])*"|'[^']*'|[<>!]?=|[A-Za-z_][\w.]*''')


def translate(m):
    t = m.group()
    return "req." + t if t.startswith(("param.", "header.")) else OPS.get(t, t)


with open("/home/user/migrated_api.json", "w") as f:
    json.dump([{"id": i, "path": routes[i][0], "js_validator": "req => " + TOKEN.sub(translate, routes[i][1])}
               for i in resolve()], f, indent=2)
EOF
python3 /home/user/migrate.py
