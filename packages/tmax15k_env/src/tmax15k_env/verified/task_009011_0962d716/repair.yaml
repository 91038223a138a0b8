format: 1
made_for: sha256:a4a602c2509880aceb297bf45f1979bfcc06e7c30947c9c514c3a0928c662a7a
reason: The script was never run and the index was checked only by name, so typed-in sums were paid. The script
  is now run for random users on new rows, and the index columns are checked.
add_to_instruction: The script will be run again for other users after more rows have been added to the database.
add_tests: |
  def _index_columns():
      import sqlite3

      conn = sqlite3.connect("/home/user/events.db")
      columns = [row[2] for row in conn.execute("PRAGMA index_info(idx_user_date)")]
      conn.close()
      return columns


  def test_index_covers_user_and_date():
      assert _index_columns()[:2] == ["user_id", "record_date"]


  def test_script_on_new_rows():
      """The script must create the index and compute the sums for any user."""
      import json, random, sqlite3, subprocess, sys
      from pathlib import Path

      db, out = Path("/home/user/events.db"), Path("/home/user/output.json")
      users = random.sample(range(6, 90), 3)
      data = {
          u: [("2023-11-%02d" % d, random.randint(1, 400) / 4)
              for d in sorted(random.sample(range(1, 31), random.randint(10, 16)))]
          for u in users
      }
      rows = [(u, d, v) for u in users for d, v in data[u]]
      random.shuffle(rows)
      saved = {p: p.read_bytes() for p in (db, out) if p.exists()}
      try:
          conn = sqlite3.connect(db)
          conn.execute("DROP INDEX IF EXISTS idx_user_date")
          conn.executemany("INSERT INTO daily_metrics (user_id, record_date, metric_value) VALUES (?, ?, ?)", rows)
          conn.commit()
          conn.close()
          for u in users[:2]:
              out.unlink(missing_ok=True)
              run = subprocess.run([sys.executable, "/home/user/etl_process.py", str(u)],
                                   cwd="/home/user", capture_output=True, text=True, timeout=60)
              assert run.returncode == 0, run.stderr
              got = json.loads(out.read_text())
              values = [v for _, v in data[u]]
              assert [r["record_date"] for r in got] == [d for d, _ in data[u]]
              assert [float(r["rolling_sum"]) for r in got] == pytest.approx(
                  [sum(values[max(0, i - 6):i + 1]) for i in range(len(values))], abs=0.006)
          assert _index_columns()[:2] == ["user_id", "record_date"]
      finally:
          for p, content in saved.items():
              p.write_bytes(content)
paths:
  editable_paths:
  - /home/user/events.db
