cd /home/user
cat > path.py <<'E'
import heapq, sqlite3
c = sqlite3.connect("/home/user/lineage.db")
S = {i: (n, b) for i, n, b in c.execute("SELECT id, name, base_latency FROM systems")}
heap, seen = [(b, i, [n]) for i, (n, b) in S.items() if n == "WebFrontend"], set()
while True:
    d, u, p = heapq.heappop(heap)
    if p[-1] == "ColdStorage":
        break
    if u not in seen:
        seen.add(u)
        for v, w in c.execute("SELECT dst_id, network_latency FROM connections WHERE src_id = ?", (u,)):
            heapq.heappush(heap, (d + w + S[v][1], v, p + [S[v][0]]))
open("/home/user/optimal_path.txt", "w").write(",".join(p) + "\n")
E
python3 path.py; cat optimal*
