cat > /home/user/find_deadlocks.py <<'S'
import csv, json
g = {}
with open("/home/user/wait_graph.csv", newline="") as f:
    for r in csv.DictReader(f):
        if float(r["wait_time_ms"]) > 100:
            g.setdefault(r["waiter_tx"], set()).add(r["holder_tx"])
cycles = sorted([a, b, c] for a in g for b in g[a] if b > a
                for c in g.get(b, ()) if c > a and c != b and a in g.get(c, ()))
with open("/home/user/top_deadlocks.json", "w") as f:
    json.dump(cycles[:3], f, indent=2)
S
python3 /home/user/find_deadlocks.py
