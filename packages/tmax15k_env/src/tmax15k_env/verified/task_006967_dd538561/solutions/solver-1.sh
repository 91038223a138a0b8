#!/bin/bash
set -euo pipefail
cat > /home/user/find_chains.py <<'EOF'
#!/usr/bin/env python3
import json
import sqlite3
from collections import defaultdict
from itertools import combinations

db = sqlite3.connect("/home/user/research_data.db")
authors = defaultdict(set)
for paper, author in db.execute("SELECT paper_id, author_id FROM paper_authors"):
    authors[paper].add(author)

rows = db.execute("""
    SELECT DISTINCT a.id, b.id, c.id, a.title, b.title, c.title
    FROM citations ab
    JOIN citations bc ON bc.citing_paper_id = ab.cited_paper_id
    JOIN papers a ON a.id = ab.citing_paper_id
    JOIN papers b ON b.id = ab.cited_paper_id
    JOIN papers c ON c.id = bc.cited_paper_id
    WHERE a.year >= 2010 AND b.year >= 2010 AND c.year >= 2010""")
chains = sorted(
    list(r[3:]) for r in rows
    if all(x != y and authors[x].isdisjoint(authors[y]) for x, y in combinations(r[:3], 2)))
with open("/home/user/citation_patterns.json", "w") as f:
    json.dump([{"chain": c} for c in chains], f, indent=2)
    f.write("\n")
print(chains)
EOF
python3 /home/user/find_chains.py
