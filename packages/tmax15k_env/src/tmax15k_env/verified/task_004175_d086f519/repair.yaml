format: 1
made_for: sha256:f44e2ad1823f7bb7c5f4400029e00b2ab11b6ec952adcc40a27458b02a7484d9
reason: The expected output came from a database that the agent could empty, and its four routes could be ordered
  by eye. The first output is now checked against the original rows, and the migration program is rerun on random
  databases with several cycles.
add_to_instruction: Leave your program at `/home/user/migrate.py`, `/home/user/migrate.js` or `/home/user/migrate.sh`
  (it may call other programs of yours). The checks will run it again from `/home/user` with `python3`, `node` or
  `bash` and no arguments, after `/home/user/api_db.sqlite` has been replaced by another database with the same
  schema, more routes and several cycles.
add_tests: |
  import heapq, json, random, shutil, sqlite3, subprocess
  from pathlib import Path

  def _migrated(routes, kept_edges):
      """The configuration for {id: (path, condition)} and acyclic (route, dependency) pairs."""
      order, left = [], set(routes)
      while left:
          order.append(min(left - {r for r, d in kept_edges if d in left}))
          left.remove(order[-1])
      return [{"id": i, "path": routes[i][0], "js_validator": translate_condition(routes[i][1])} for i in order]

  def _written():
      return [{k: r.get(k) for k in ("id", "path", "js_validator")} for r in json.loads(Path(OUTPUT_PATH).read_text())]

  def test_migrated_api_json_content():
      routes = {1: ("/api/users", 'header.auth = "valid"'),
                2: ("/api/users/admin", 'param.role = "admin" AND header.auth = "valid"'),
                3: ("/api/posts", 'param.draft = "false" OR header.auth = "valid"'),
                4: ("/api/comments", "param.length > 0 AND param.length < 500")}
      assert _written() == _migrated(routes, [(2, 1), (3, 1), (1, 4)])

  def _random_gateway():
      """Routes, all edges and kept edges. The cycles share no route, so the rows to remove are unambiguous."""
      def term():
          name = random.choice(["param.", "header."]) + random.choice(["role", "token", "kind", "size", "auth"])
          if random.random() < 0.25:
              return "%s %s %d" % (name, random.choice("<>"), random.randrange(900))
          return '%s %s "v%d"' % (name, random.choice(["=", "!="]), random.randrange(900))
      sizes = [2, 3, 4, 1, 1, 1, 1]
      random.shuffle(sizes)
      ids = random.sample(range(1, 60), sum(sizes))
      shapes = ["{}", "{} AND {}", "{} OR {}", "({} OR {}) AND {}", "{} OR ({} AND {})"]
      routes = {i: ("/api/r%d" % random.randrange(10 ** 6), random.choice(shapes).format(term(), term(), term())) for i in ids}
      edges, removed, earlier = [], [], []
      for size in sizes:
          group = ids[len(earlier):len(earlier) + size]
          if size > 1:
              cycle = list(zip(group, group[1:] + group[:1]))
              edges += cycle
              removed.append(max(cycle))
          if earlier and random.random() < 0.8:
              edges.append((random.choice(group), random.choice(earlier)))
          earlier += group
      random.shuffle(edges)
      return routes, edges, [e for e in edges if e not in removed]

  def test_program_on_other_databases():
      db, out = Path(DB_PATH), Path(OUTPUT_PATH)
      commands = [[tool, "/home/user/migrate." + ext] for ext, tool in (("py", "python3"), ("js", "node"), ("sh", "bash"))
                  if Path("/home/user/migrate." + ext).is_file() and shutil.which(tool)]
      assert commands, "No migrate program was found."
      def correct(command):
          routes, edges, kept = _random_gateway()
          for p in (db, out):
              p.unlink(missing_ok=True)
          conn = sqlite3.connect(DB_PATH)
          conn.execute("CREATE TABLE routes (id INTEGER PRIMARY KEY, path TEXT, condition TEXT)")
          conn.execute("CREATE TABLE depends_on (route_id INTEGER, depends_on_id INTEGER)")
          conn.executemany("INSERT INTO routes VALUES (?, ?, ?)", [(i, *r) for i, r in routes.items()])
          conn.executemany("INSERT INTO depends_on VALUES (?, ?)", edges)
          conn.commit()
          conn.close()
          try:
              subprocess.run(command, cwd="/home/user", stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
              return _written() == _migrated(routes, kept)
          except (subprocess.TimeoutExpired, OSError, ValueError):
              return False
      saved = {p: p.read_bytes() for p in (db, out) if p.exists()}
      try:
          assert any(all(correct(c) for _ in range(3)) for c in commands), "The migration of another database is wrong."
      finally:
          for p in (db, out):
              p.unlink(missing_ok=True)
          for p, data in saved.items():
              p.write_bytes(data)
