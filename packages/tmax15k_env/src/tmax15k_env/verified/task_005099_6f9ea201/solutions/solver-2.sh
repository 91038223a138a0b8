cd /app/graph_transaction_lib/graph_transaction_lib
sed -i '/# DELIBERATE/,$d' locks.py
cat >> locks.py <<'E'
        # Locks are always taken in the order of the node ids, and a self-loop takes its node's lock only once.
        first, second = sorted((src, dst))
        lock1 = self.get_lock(first)
        lock2 = asyncio.Lock() if first == second else self.get_lock(second)
        await lock1.acquire()
        try:
            await lock2.acquire()
        except BaseException:
            lock1.release()
            raise
        return (lock1, lock2)
E
cd /home/user
cat > process_graph.py <<'E'
import csv
import json
import sqlite3

db = sqlite3.connect(":memory:")
db.row_factory = sqlite3.Row
db.executescript("CREATE TABLE nodes (node_id INTEGER, researcher_name TEXT);"
                 "CREATE TABLE edges (source_id INTEGER, target_id INTEGER, raw_collaborations REAL);")
for table, columns in (("nodes", ":node_id, :researcher_name"), ("edges", ":source_id, :target_id, :raw_collaborations")):
    with open(f"/home/user/raw_data/{table}.csv", newline="") as f:
        db.executemany(f"INSERT INTO {table} VALUES ({columns})", csv.DictReader(f))
nodes = db.execute("SELECT node_id AS id, researcher_name AS name FROM nodes")
edges = db.execute("""SELECT source_id AS source, target_id AS target,
    raw_collaborations / MAX(raw_collaborations) OVER (PARTITION BY source_id) AS weight FROM edges""")
with open("/home/user/processed_graph.json", "w") as f:
    json.dump({"nodes": [dict(r) for r in nodes], "edges": [dict(r) for r in edges]}, f)
E
cat > server.py <<'E'
import heapq
import json
import sys

from aiohttp import web

sys.path.insert(0, "/app/graph_transaction_lib")
from graph_transaction_lib import ThreadSafeGraph

graph = ThreadSafeGraph()
with open("/home/user/processed_graph.json") as f:
    graph.edges.update({(e["source"], e["target"]): e["weight"] for e in json.load(f)["edges"]})


async def shortest_path(request):
    try:
        src, dst = int(request.query["src"]), int(request.query["dst"])
    except (KeyError, ValueError):
        raise web.HTTPBadRequest()
    out = {}
    for (a, b), w in graph.edges.items():
        out.setdefault(a, []).append((b, w))
    heap, done = [(0.0, [src])], set()
    while heap:
        total, path = heapq.heappop(heap)
        if path[-1] == dst:
            return web.json_response({"path": path, "total_weight": total})
        if path[-1] not in done:
            done.add(path[-1])
            for b, w in out.get(path[-1], []):
                heapq.heappush(heap, (total + w, path + [b]))
    return web.json_response({"error": "no path"}, status=404)


async def update_edge(request):
    try:
        e = await request.json()
        edge = int(e["source"]), int(e["target"]), float(e["weight"])
    except (KeyError, ValueError, TypeError):
        raise web.HTTPBadRequest()
    await graph.update_edge(*edge)
    return web.json_response({"status": "ok"})


app = web.Application()
app.add_routes([web.get("/shortest_path", shortest_path), web.post("/update_edge", update_edge)])
web.run_app(app, host="0.0.0.0", port=8080)
E
python3 process_graph.py
nohup python3 server.py >/dev/null 2>&1 &
for i in $(seq 150); do grep -q ':1F90 00000000:0000 0A' /proc/net/tcp && break; sleep 0.1; done
