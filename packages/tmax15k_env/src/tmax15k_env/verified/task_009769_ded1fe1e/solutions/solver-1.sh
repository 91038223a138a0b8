cat > /home/user/analyze.py <<'E'
import csv
from collections import defaultdict
nodes = {r["id"]: r for r in csv.DictReader(open("/home/user/data/nodes.csv"))}
rel = defaultdict(set)
out = {n: set() for n in nodes}
for e in csv.DictReader(open("/home/user/data/edges.csv")):
    rel[e["source"], e["type"]].add(e["target"])
    out[e["source"]].add(e["target"])
def companies(n, kind):
    return {t for t in rel[n, kind] if nodes[t]["label"] == "Company"}
names = sorted(r["name"] for n, r in nodes.items() if r["label"] == "Person"
               and any(companies(y, "invested_in") & companies(n, "CEO_of") for y in companies(n, "sits_on_board")))
with open("/home/user/conflict_of_interest.txt", "w") as f:
    f.writelines(n + "\n" for n in names)
N = len(nodes)
pr = dict.fromkeys(nodes, 1 / N)
for _ in range(200):
    new = dict.fromkeys(nodes, (0.15 + 0.85 * sum(pr[n] for n in nodes if not out[n])) / N)
    for n, ts in out.items():
        for t in ts:
            new[t] += 0.85 * pr[n] / len(ts)
    pr = new
with open("/home/user/top_nodes.txt", "w") as f:
    for n in sorted(nodes, key=lambda n: (-round(pr[n], 12), nodes[n]["name"]))[:3]:
        f.write(nodes[n]["name"] + "\n")
E
python3 /home/user/analyze.py; cat /home/user/*.txt
