#!/bin/bash
set -euo pipefail
cat > /home/user/find_chains.py <<'EOF'
#!/usr/bin/env python3
"""Export citation chains A -> B -> C with mutually disjoint author sets."""
import json
import sqlite3
from collections import defaultdict

QUERY = """
SELECT DISTINCT a.id, b.id, c.id, a.title, b.title, c.title
FROM citations ab
JOIN citations bc ON bc.citing_paper_id = ab.cited_paper_id
JOIN papers a ON a.id = ab.citing_paper_id
JOIN papers b ON b.id = ab.cited_paper_id
JOIN papers c ON c.id = bc.cited_paper_id
WHERE a.year >= 2010 AND b.year >= 2010 AND c.year >= 2010
  AND a.id <> b.id AND b.id <> c.id AND a.id <> c.id
ORDER BY a.title, b.title, c.title
"""

db = sqlite3.connect("/home/user/research_data.db")
authors = defaultdict(set)
for paper, author in db.execute("SELECT paper_id, author_id FROM paper_authors"):
    authors[paper].add(author)
chains = [
    {"chain": titles}
    for a, b, c, *titles in db.execute(QUERY)
    if not (authors[a] & authors[b] or authors[b] & authors[c] or authors[a] & authors[c])
]
db.close()
with open("/home/user/citation_patterns.json", "w") as f:
    json.dump(chains, f, indent=2)
    f.write("\n")
EOF
python3 /home/user/find_chains.py
