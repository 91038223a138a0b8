cd /home/user
cat > optimal_path.py <<'E'
import heapq
import sqlite3

db = sqlite3.connect("/home/user/lineage.db")
heap = [(base, [name], i) for i, name, base in db.execute("SELECT id, name, base_latency FROM systems WHERE name = 'WebFrontend'")]
done = set()
while heap:
    total, path, node = heapq.heappop(heap)
    if path[-1] == "ColdStorage":
        with open("/home/user/optimal_path.txt", "w") as f:
            f.write(",".join(path) + "\n")
        break
    if node not in done:
        done.add(node)
        for i, name, cost in db.execute("SELECT id, name, network_latency + base_latency FROM connections JOIN systems ON id = dst_id WHERE src_id = ?", (node,)):
            heapq.heappush(heap, (total + cost, path + [name], i))
E
python3 optimal_path.py; cat optimal_path.txt
