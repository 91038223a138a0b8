cat > /home/user/verify_clusters.py <<'EOF'
#!/usr/bin/env python3
"""Label every node with the smallest identifier of its weakly connected component."""
import argparse
import re

parser = argparse.ArgumentParser()
parser.add_argument('--in', dest='source', required=True)
parser.add_argument('--out', required=True)
args = parser.parse_args()
parent = {}

def find(x):
    parent.setdefault(x, x)
    while parent[x] != x:
        parent[x] = parent[parent[x]]
        x = parent[x]
    return x

with open(args.source) as f:
    for line in f:
        m = re.match(r'\s*([+-]?\d+)[^,]*,\s*([+-]?\d+)', line)
        if m:
            a, b = find(int(m[1])), find(int(m[2]))
            parent[max(a, b)] = min(a, b)
rows = ',\n'.join(f'  "{n}": {find(n)}' for n in sorted(parent))
with open(args.out, 'w') as f:
    f.write('{\n' + rows + '\n}\n')
EOF
chmod +x /home/user/verify_clusters.py
