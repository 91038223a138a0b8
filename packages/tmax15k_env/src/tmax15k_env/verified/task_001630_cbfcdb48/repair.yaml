format: 1
made_for: sha256:8c507ee2c7c180f4f6c818eb31cd8a89f67fb8675a3e687c5d8da2ad977225b6
reason: The answer could be guessed from the example. The program is now run on a fresh database with random cycles
  and with false cycles that later events have broken.
add_to_instruction: Leave your program as a `.py` file directly in `/home/user`. The checks will also run it again
  with `python3` and no arguments, on another database at the same path.
add_tests: |
  import contextlib, os, random, shutil, subprocess, sys, tempfile

  @contextlib.contextmanager
  def _set_aside(*paths):
      """Move the paths out of the way, and put them back afterwards."""
      keep = tempfile.mkdtemp()
      for i, p in enumerate(paths):
          if os.path.lexists(p):
              shutil.move(p, f"{keep}/{i}")
      try:
          yield
      finally:
          for i, p in enumerate(paths):
              if os.path.isdir(p) and not os.path.islink(p):
                  shutil.rmtree(p)
              elif os.path.lexists(p):
                  os.remove(p)
              if os.path.lexists(f"{keep}/{i}"):
                  shutil.move(f"{keep}/{i}", p)
          shutil.rmtree(keep)

  import glob, json, sqlite3

  def _finds_fresh_deadlocks(script):
      db, out = "/home/user/transaction_logs.db", "/home/user/deadlocks.json"
      ids = iter(random.sample(range(100, 1000), 100))
      events, want = [], []
      for kind in ["cycle"] * 4 + ["released", "acquired", "cancelled"]:
          txs = [f"T{next(ids)}" for _ in range(random.randint(2, 5))]
          res = [f"R{next(ids)}" for _ in txs]
          events += [(t, r, "HOLD") for t, r in zip(txs, res)]
          events += [(t, r, "WAIT") for t, r in zip(txs, res[1:] + res[:1])]
          events.append((f"T{next(ids)}", res[0], "WAIT"))
          if kind == "cycle":
              want.append(sorted(txs))
          elif kind == "cancelled":
              events.append((txs[0], res[1], "RELEASE"))
          else:
              events.append((txs[1], res[1], "RELEASE"))
              if kind == "acquired":
                  events.append((txs[0], res[1], "HOLD"))
      rows = [e + (10 + i,) for i, e in enumerate(events)]
      random.shuffle(rows)
      with _set_aside(db, out):
          conn = sqlite3.connect(db)
          conn.execute("CREATE TABLE events (event_id INTEGER PRIMARY KEY, tx_id TEXT, resource_id TEXT, action TEXT, event_time INTEGER)")
          conn.executemany("INSERT INTO events VALUES (NULL, ?, ?, ?, ?)", rows)
          conn.commit()
          conn.close()
          try:
              subprocess.run(["python3", script], cwd="/home/user", stdin=subprocess.DEVNULL, capture_output=True, timeout=30)
              return json.load(open(out)) == {"deadlocks": sorted(want)}
          except (subprocess.TimeoutExpired, OSError, ValueError):
              return False

  def test_program_on_fresh_database():
      assert any(map(_finds_fresh_deadlocks, sorted(glob.glob("/home/user/*.py")))), "No program in /home/user handles new data."
