format: 1
made_for: sha256:45726687de6a1f7c68564c9a29d3859c3b5b869146956df866a37d7a41a7ee78
reason: The script was run only with the stated arguments on the visible table, so a stub with constant rows was
  paid. New tests run it with other arguments on random rows and pin the answer for the original table. Only the
  output was checked, so a script that still computed everything in Python and validated nothing was paid. A new
  test checks that a window query returns the page and that rows which break the schema are not written.
add_to_instruction: The tests will also run your script with other arguments and with other rows in the `api_requests`
  table. Reach the database through Python's `sqlite3` module in the script's own process, since the tests watch
  the SQL that it executes. The query itself must return the finished page, and rows that fail validation must not
  be written.
add_tests: |
  def test_output_for_the_original_data():
      with open("/home/user/output.json") as f:
          data = json.load(f)
      assert [(r["id"], r["response_time_ms"]) for r in data] == [(8, 300), (7, 190), (6, 210), (5, 200), (3, 160)]


  def test_script_on_fresh_data():
      """The script must answer other arguments from other rows of the table."""
      import random
      db, out = "/home/user/metrics.db", "/home/user/output.json"
      saved = {}
      for path in (db, out):
          with open(path, "rb") as f:
              saved[path] = f.read()
      endpoints = ["/api/checkout", "/api/users", "/api/item%d" % random.randrange(1000)]
      minutes = random.sample(range(60), 36)
      rows = [(i + 1, endpoints[i % 3], random.randint(80, 700) / 2, "2023-10-01 12:%02d:00" % m)
              for i, m in enumerate(minutes)]
      try:
          conn = sqlite3.connect(db)
          conn.execute("DELETE FROM api_requests")
          conn.executemany("INSERT INTO api_requests (id, endpoint, response_time_ms, timestamp) VALUES (?, ?, ?, ?)", rows)
          conn.commit()
          conn.close()
          for endpoint, limit, offset in ((endpoints[2], random.randint(3, 6), random.randint(1, 4)),
                                          (endpoints[1], 20, 0)):
              expected, prev = [], None
              for i, e, ms, ts in sorted((r for r in rows if r[1] == endpoint), key=lambda r: r[3]):
                  expected.append({"id": i, "endpoint": e, "response_time_ms": ms, "timestamp": ts,
                                   "prev_response_time_ms": prev, "time_diff": None if prev is None else ms - prev})
                  prev = ms
              expected = expected[::-1][offset:offset + limit]
              os.remove(out)
              run = subprocess.run(["python3", "/home/user/analyze.py", endpoint, str(limit), str(offset)],
                                   cwd="/home/user", capture_output=True, text=True, timeout=60)
              assert run.returncode == 0, run.stderr
              with open(out) as f:
                  data = json.load(f)
              assert [{k: r[k] for k in expected[0]} for r in data] == expected, "The rows are wrong for fresh data."
      finally:
          for path, content in saved.items():
              with open(path, "wb") as f:
                  f.write(content)


  _SQL_WATCH = r"""
  import json, runpy, sqlite3, sqlite3.dbapi2, sys
  log, real = sys.argv[1], sqlite3.connect
  def note(sql):
      with open(log, "a") as f:
          f.write(json.dumps(sql) + "\n")
  def connect(*args, **kwargs):
      conn = real(*args, **kwargs)
      conn.set_trace_callback(note)
      return conn
  sqlite3.connect = sqlite3.dbapi2.connect = connect
  sys.argv = sys.argv[2:]
  sys.path.insert(0, "/home/user")
  runpy.run_path(sys.argv[0], run_name="__main__")
  """

  def test_sql_does_the_work_and_rows_are_validated(tmp_path):
      """One window query must return the page, and rows that break the schema must not be written."""
      import json, random, re, sqlite3, subprocess
      from contextlib import closing
      from pathlib import Path
      db, out, log = Path("/home/user/metrics.db"), Path("/home/user/output.json"), tmp_path / "sql"
      saved = {p: p.read_bytes() for p in (db, out)}
      endpoint = "/api/o'item%d" % random.randrange(1000)
      rows = [(i + 1, endpoint if i % 2 else "/api/users", random.randint(200, 9000) / 2, "2023-10-01 12:%02d:00" % m)
              for i, m in enumerate(random.sample(range(60), 40))]
      mine = sorted((r for r in rows if r[1] == endpoint), key=lambda r: r[3], reverse=True)
      limit, offset = random.randint(3, 7), random.randint(1, 6)
      page = [(r[0], before[2], r[2] - before[2]) for r, before in zip(mine, mine[1:])][offset:offset + limit]

      def run():
          out.unlink(missing_ok=True)
          log.write_text("")
          return subprocess.run(["python3", "-c", _SQL_WATCH, str(log), "/home/user/analyze.py", endpoint, str(limit), str(offset)],
                                cwd="/home/user", capture_output=True, text=True, timeout=60)

      def gives_page(sql):
          if not re.search(r"\bover\b", sql, re.I):
              return False
          try:
              with closing(sqlite3.connect(db)) as conn:
                  got = conn.execute(sql).fetchall()
          except sqlite3.ProgrammingError:  # some Python versions trace the query without its parameters
              return bool(re.search(r"\blimit\b", sql, re.I))
          except sqlite3.Error:
              return False
          return len(got) == len(page) and all(set(want) <= set(row) for want, row in zip(page, got))

      try:
          with closing(sqlite3.connect(db)) as conn, conn:
              conn.execute("DELETE FROM api_requests")
              conn.executemany("INSERT INTO api_requests (id, endpoint, response_time_ms, timestamp) VALUES (?, ?, ?, ?)", rows)
          r = run()
          assert r.returncode == 0, r.stderr
          assert [(x["id"], x["prev_response_time_ms"], x["time_diff"]) for x in json.loads(out.read_text())] == page
          assert any(gives_page(json.loads(line)) for line in log.read_text().splitlines()), "No window query returns the page."
          with closing(sqlite3.connect(db)) as conn, conn:
              conn.execute("UPDATE api_requests SET response_time_ms = NULL WHERE id = ?", (page[1][0],))
          run()
          written = json.loads(out.read_text().strip() or "[]") if out.exists() else []
          assert not isinstance(written, list) or all(x["response_time_ms"] is not None for x in written), "Invalid rows were written."
      finally:
          for p, data in saved.items():
              p.write_bytes(data)
paths:
  unclassed_paths:
  - /home/user/metrics.db
