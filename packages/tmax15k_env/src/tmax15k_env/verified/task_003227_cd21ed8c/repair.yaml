format: 1
made_for: sha256:a3f916bf313fff74de40fb9f0838bf817a10f0221467616e25865ac4430d4ba2
reason: Neither script was run and the graph files were only counted, so dummy lines were paid. The graph is now
  compared in full with the database, and both scripts are run on fresh databases, with the database taken away
  while the query runs.
add_to_instruction: Both scripts will also be run with `python3`, without arguments, after `/home/user/data.db`
  has been replaced by another database with the same schema, and they must then write their outputs for that data.
add_tests: |
  import json
  import random
  import sqlite3
  import string
  import subprocess
  import sys
  from pathlib import Path

  _DB, _NODES, _EDGES, _TARGET = (Path("/home/user", n) for n in ("data.db", "graph/nodes.jsonl", "graph/edges.jsonl", "target_customers.txt"))
  _TABLES = {
      "customers": "name TEXT",
      "items": "name TEXT, category TEXT",
      "transactions": "cust_id INTEGER, item_id INTEGER, tx_date TEXT",
      "feedbacks": "cust_id INTEGER, item_id INTEGER, rating INTEGER",
  }


  def _check_graph(customers, items, purchases, ratings):
      def canonical(records):
          return sorted(json.dumps(r, sort_keys=True) for r in records)

      def read(path):
          records = [json.loads(l) for l in path.read_text().splitlines() if l.strip()]
          for r in records:
              r["properties"].pop("id", None)
          return canonical(records)

      nodes = [{"id": f"c_{i}", "type": "customer", "properties": {"name": n}} for i, n in customers]
      nodes += [{"id": f"i_{i}", "type": "item", "properties": {"name": n, "category": c}} for i, n, c in items]
      edges = [{"src": f"c_{c}", "dst": f"i_{i}", "type": kind, "properties": {key: v}}
               for rows, kind, key in ((purchases, "PURCHASED", "tx_date"), (ratings, "RATED", "rating")) for _, c, i, v in rows]
      assert read(_NODES) == canonical(nodes), "The nodes do not match the database."
      assert read(_EDGES) == canonical(edges), "The edges do not match the database."


  def test_graph_matches_database():
      db = sqlite3.connect(_DB)
      tables = [db.execute(f"SELECT * FROM {t}").fetchall() for t in _TABLES]
      db.close()
      _check_graph(*tables)


  def _fresh_tables():
      def word():
          return "".join(random.choices(string.ascii_lowercase, k=7)).title()

      customers = [(i, word()) for i in range(1, 16)]
      items = [(i, word(), word()) for i in range(101, 113)]
      pairs = [(c[0], i[0]) for c in customers for i in items]
      while True:
          purchases = [(n, c, i, f"2023-01-{n:02d}") for n, (c, i) in enumerate(random.sample(pairs, 24), 1)]
          ratings = [(n, c, i, random.choice([1, 1, 1, 2, 3, 4, 5, 5, 5])) for n, (c, i) in enumerate(random.sample(pairs, 36), 1)]
          critics = {c for _, c, _, r in ratings if r == 1}
          liked = {(a, b) for _, a, x, _ in purchases for _, b, y, r in ratings if x == y and r == 5}
          buyers = {a for a, b in liked if a != b}
          # Each of the three conditions must exclude somebody.
          if len(buyers & critics) >= 3 and buyers - critics and ({a for a, _ in liked} - buyers) & critics:
              return (customers, items, purchases, ratings), sorted(n for i, n in customers if i in buyers & critics)


  def test_scripts_on_fresh_databases():
      def run(name):
          subprocess.run([sys.executable, "/home/user/" + name], cwd="/home/user", stdin=subprocess.DEVNULL, capture_output=True, timeout=60)

      saved = {p: p.read_bytes() for p in (_DB, _NODES, _EDGES, _TARGET)}
      try:
          for _ in range(2):
              tables, want = _fresh_tables()
              for p in saved:
                  p.unlink(missing_ok=True)
              db = sqlite3.connect(_DB)
              for (name, columns), rows in zip(_TABLES.items(), tables):
                  db.execute(f"CREATE TABLE {name} (id INTEGER PRIMARY KEY, {columns})")
                  db.executemany(f"INSERT INTO {name} VALUES ({','.join('?' * len(rows[0]))})", rows)
              db.commit()
              db.close()
              run("etl.py")
              _check_graph(*tables)
              _DB.unlink()
              run("query.py")
              assert _TARGET.read_text().split() == want, "The query is wrong on another graph."
      finally:
          for p, content in saved.items():
              p.write_bytes(content)
paths:
  editable_paths:
  - /home/user/data.db
