format: 1
made_for: sha256:d1f58f3333c5d26a13116fdc07adee02e8fc83c93342f272ed47d8f8ffd15ee1
reason: The query script was never run, and the expected sum came from a database that the agent may change. The
  sum for the handed-out data is now a constant, the index file is executed, and the script is run on random graphs
  and telemetry. A test demanded an executable bit that the instruction never asks for. It is removed, since another
  test already runs the script with bash on new data.
add_to_instruction: The tests will also put other rows in `graph.db` and other records in `telemetry.json`, and
  then run `bash /home/user/fast_query.sh` without arguments; it must give the sum for the data that those two files
  hold at that time.
remove_tests:
- test_fast_query_sh_exists_and_executable
add_tests: |
  def test_result_txt_content():
      with open("/home/user/result.txt") as f:
          assert f.read().strip() == "350", "The sum for the handed-out data is wrong."


  def test_optimize_sql_exists_and_valid():
      conn = sqlite3.connect(":memory:")
      conn.executescript("CREATE TABLE nodes (id INTEGER PRIMARY KEY, status TEXT);"
                         "CREATE TABLE edges (source INTEGER, target INTEGER);")
      with open("/home/user/optimize.sql") as f:
          conn.executescript("".join(line for line in f if not line.startswith(".")))
      indexed = conn.execute("SELECT 1 FROM sqlite_master WHERE type='index' AND tbl_name='edges'").fetchall()
      assert indexed, "optimize.sql creates no index on the edges."


  def test_script_on_other_data():
      import random
      import subprocess
      from pathlib import Path
      db, telemetry, result = (Path("/home/user", n) for n in ("graph.db", "telemetry.json", "result.txt"))
      saved = {p: p.read_bytes() for p in (db, telemetry, result)}
      try:
          for _ in range(2):
              ids = random.sample(range(2, 200), 30)
              active, inactive, near, far = ids[:4], ids[4:7], ids[7:17], ids[17:]
              nodes = [(n, "active") for n in [1] + active] + [(n, "inactive") for n in inactive]
              nodes += [(n, ("active", "inactive")[i % 2]) for i, n in enumerate(near + far)]
              # No second hop leads back to the start or to a direct friend.
              edges = {(1, n) for n in active + inactive} | {(n, near[0]) for n in active}
              edges |= {(random.choice(active), n) for n in near}
              edges |= {(random.choice(inactive), n) for n in far[:5] + near[:2]}
              edges |= {(random.choice(near), n) for n in far[5:]}
              edges |= {(far[-1], 1), (far[-1], far[0]), (far[-2], active[0])}
              events = [{"node_id": n, "event": random.choice(["click", "view"]), "value": random.randint(1, 1000)}
                        for n in [1] + ids for _ in range(random.randint(1, 3))]
              random.shuffle(events)
              conn = sqlite3.connect(str(db))
              conn.execute("DELETE FROM edges")
              conn.execute("DELETE FROM nodes")
              conn.executemany("INSERT INTO nodes (id, status) VALUES (?, ?)", nodes)
              conn.executemany("INSERT INTO edges (source, target) VALUES (?, ?)", list(edges))
              conn.commit()
              conn.close()
              telemetry.write_text("[\n" + ",\n".join("  " + json.dumps(e) for e in events) + "\n]\n")
              result.unlink(missing_ok=True)
              run = subprocess.run(["bash", "/home/user/fast_query.sh"], cwd="/home/user", stdin=subprocess.DEVNULL,
                                   capture_output=True, text=True, timeout=60)
              # The script may write the file itself or leave the redirection to its caller.
              answer = result.read_text() if result.exists() else run.stdout
              assert answer.strip() == str(sum(e["value"] for e in events if e["node_id"] in near))
      finally:
          for path, content in saved.items():
              path.write_bytes(content)
paths:
  editable_paths:
  - /home/user/graph.db
  - /home/user/telemetry.json
closes:
- editable-input
