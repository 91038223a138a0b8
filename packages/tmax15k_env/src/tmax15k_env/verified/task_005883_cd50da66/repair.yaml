format: 1
made_for: sha256:45726687de6a1f7c68564c9a29d3859c3b5b869146956df866a37d7a41a7ee78
reason: The script was run only with the stated arguments on the visible table, so a stub with constant rows was
  paid. New tests run it with other arguments on random rows and pin the answer for the original table.
add_to_instruction: The tests will also run your script with other arguments and with other rows in the `api_requests`
  table.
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
paths:
  unclassed_paths:
  - /home/user/metrics.db
