format: 1
made_for: sha256:598bfd9f6d752f44a12ea656104cba685106381c5c2f839b42027c3ca9fd24ad
reason: The script was never run, so four rows copied from the short log were paid. It now runs on a fresh log,
  and the rows and the column types of the new database are checked.
add_to_instruction: '`python3 /home/user/process_logs.py` will also be run after the database has been deleted and
  `app_logs.raw` has been replaced by another log of the same format.'
add_tests: |
  import json
  import random
  import sqlite3
  import subprocess
  import sys
  from pathlib import Path


  def test_script_on_a_fresh_log():
      log, database = Path("/home/user/app_logs.raw"), Path("/home/user/incidents.db")
      saved = {p: p.read_bytes() for p in (log, database)}
      records = [{"time": f"2023-10-14T13:{i:02d}:{random.randrange(60):02d}Z", "client": f"10.0.{random.randrange(256)}.{random.randrange(1, 255)}",
                  "request": f"/api/v1/item{random.randrange(10000)}", "status": status, "user_agent": "curl/7.68.0"}
                 for i, status in enumerate(random.sample([200, 201, 302, 304, 400, 401, 403, 404, 500, 503] * 3, 30))]
      try:
          log.write_bytes("".join(json.dumps(r) + "\n" for r in records).encode("utf-16le"))
          database.unlink()
          subprocess.run([sys.executable, "/home/user/process_logs.py"], cwd="/home/user", stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
          assert database.is_file(), "The script did not create the database."
          db = sqlite3.connect(database)
          try:
              types = {c[1]: c[2].upper() for c in db.execute("PRAGMA table_info(errors)")}
              rows = db.execute("SELECT timestamp, ip, endpoint, status FROM errors ORDER BY timestamp").fetchall()
          finally:
              db.close()
          assert [types[c] for c in ("timestamp", "ip", "endpoint", "status")] == ["TEXT", "TEXT", "TEXT", "INTEGER"]
          assert rows == [(r["time"], r["client"], r["request"], r["status"]) for r in records if r["status"] >= 400]
      finally:
          for p, content in saved.items():
              p.write_bytes(content)
paths:
  editable_paths:
  - /home/user/app_logs.raw
