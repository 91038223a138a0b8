cat > /home/user/verify_clusters.py <<'E'
#!/usr/bin/env python3
import argparse
ap = argparse.ArgumentParser()
ap.add_argument("--in", dest="src"); ap.add_argument("--out")
args = ap.parse_args()
parent = {}
def find(x):
    parent.setdefault(x, x)
    while parent[x] != x:
        parent[x] = parent[parent[x]]
        x = parent[x]
    return x
for line in open(args.src):
    try:
        a, b = map(int, line.split(",")[:2])
    except ValueError:
        continue
    a, b = find(a), find(b)
    parent[max(a, b)] = min(a, b)
with open(args.out, "w") as f:
    f.write("{\n" + ",\n".join(f'  "{n}": {find(n)}' for n in sorted(parent)) + "\n}\n")
E
chmod +x /home/user/verify_clusters.py
