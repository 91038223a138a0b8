format: 1
made_for: sha256:9da15ea3a2cdce4b3f9ddf3d4bfb12c913e8d1b9d1dc7f4b4312b39b928deab6
reason: The verifier crashed on datetime columns and checked one row of the visible log. It now accepts either timestamp
  type, adds a random log, and compares every row after each of two runs.
add_to_instruction: The tests will also drop another log file into `/home/user/data/raw/` and run `/home/user/run_etl.sh`
  again.
add_tests: |
  def test_etl_execution_and_idempotency():
      """After a new log arrives, each of two runs must leave exactly one right row per request."""
      import random
      from pathlib import Path
      import pandas as pd
      rows = [("r%03d" % (i + 1), user, "2023-10-25 14:%d:00" % (30 + i), ms)
              for i, (user, ms) in enumerate([("u1", 100), ("u1", 150), ("u2", 50), ("u1", 200), ("u1", 100)])]
      users = ["u%d" % n for n in random.sample(range(3, 99), 3)]
      fresh = [("r%d" % n, users[i % 3], "2023-10-25 15:%02d:00" % minute, random.randint(20, 300))
               for i, (n, minute) in enumerate(zip(random.sample(range(100, 999), 15), random.sample(range(60), 15)))]
      expected, history = {}, {}
      for request, user, stamp, ms in sorted(rows + fresh, key=lambda r: r[2]):
          history[user] = (history.get(user, []) + [ms])[-3:]
          expected[request] = (user, stamp, ms, sum(history[user]) / len(history[user]))
      log, out = Path("/home/user/data/raw/log_02.txt"), Path("/home/user/data/processed/master.parquet")
      saved = {p: p.read_bytes() if p.is_file() else None for p in (log, out)}
      try:
          log.write_text("".join("[%s] REQ:%s USER:%s TIME:%dms\n" % (t, r, u, ms) for r, u, t, ms in fresh))
          for _ in range(2):
              run = subprocess.run(["/home/user/run_etl.sh"], capture_output=True, text=True, timeout=180)
              assert run.returncode == 0, run.stderr
              df = pd.read_parquet(out)
              if "request_id" not in df.columns:
                  df = df.reset_index()
              assert sorted(df["request_id"]) == sorted(expected), "Requests are missing or duplicated."
              for row in df.to_dict("records"):
                  user, stamp, ms, mean = expected[row["request_id"]]
                  assert row["user_id"] == user and float(row["response_time"]) == ms
                  assert pd.Timestamp(row["timestamp"]).strftime("%Y-%m-%d %H:%M:%S") == stamp
                  assert abs(float(row["rolling_avg_time"]) - mean) <= 0.01
      finally:
          for p, content in saved.items():
              if content is None:
                  p.unlink(missing_ok=True)
              else:
                  p.write_bytes(content)
paths:
  unclassed_paths:
  - /home/user/data/raw
