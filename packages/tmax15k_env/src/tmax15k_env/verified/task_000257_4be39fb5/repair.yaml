format: 1
made_for: sha256:6e7ad26a784bc0e7ee1ae562fc87b40ad7f787b65f451b5b480b93fc99865844
reason: The script was never run, so four records read off the table were paid. The answer for the original table
  is now pinned, and the script is run on random events that include an invalid user.
add_to_instruction: The tests will also run `python3 /home/user/process_etl.py` with other events in the same table.
add_tests: |
  def _read_records():
      keys = ("event_id", "user_id", "timestamp", "seconds_since_last_event")
      with open("/home/user/transformed_events.jsonl") as f:
          records = [json.loads(line) for line in f if line.strip()]
      assert all(set(r) == set(keys) for r in records), "A record has the wrong keys."
      return sorted(tuple(r[k] for k in keys) for r in records)


  def test_transformed_events_content():
      assert _read_records() == [(3, 101, "2023-10-01 10:15:00", 600), (4, 102, "2023-10-01 10:20:00", None),
                                 (7, 103, "2023-10-01 11:01:30", 90), (8, 104, "2023-10-01 12:00:00", None)]


  def test_script_on_fresh_events():
      """The script must transform random events and discard those with an invalid user."""
      import random, subprocess
      from contextlib import closing
      from pathlib import Path
      users = random.sample(range(100, 999), 5)
      events = [(users[0], "checkout"), ("bad_uid", "login"), ("bad_uid", "checkout")]
      events += [(random.choice(users), random.choice(["login", "view_item", "checkout", "checkout", "logout"])) for _ in range(40)]
      rows, expected, last = [], [], {}
      for i, ((uid, action), t) in enumerate(zip(events, sorted(random.sample(range(36000, 60000, 5), len(events)))), 1):
          stamp = "2023-10-01 %02d:%02d:%02d" % (t // 3600, t // 60 % 60, t % 60)
          rows.append((i, uid, action, stamp))
          if action == "checkout" and uid != "bad_uid":
              expected.append((i, uid, stamp, t - last[uid] if uid in last else None))
          last[uid] = t
      db, out = Path("/home/user/telemetry.db"), Path("/home/user/transformed_events.jsonl")
      saved = {p: p.read_bytes() for p in (db, out)}
      try:
          with closing(sqlite3.connect(db)) as conn:
              conn.execute("DELETE FROM activity_logs")
              conn.executemany("INSERT INTO activity_logs (id, uid, action, created_at) VALUES (?, ?, ?, ?)", rows)
              conn.commit()
          out.unlink()
          subprocess.run(["python3", "/home/user/process_etl.py"], cwd="/home/user", stdin=subprocess.DEVNULL, timeout=60)
          got = _read_records()
          assert [r[:3] for r in got] == [r[:3] for r in expected]
          # One second is allowed for the rounding of Julian days.
          assert all(g[3] is None if e[3] is None else abs(g[3] - e[3]) <= 1 for g, e in zip(got, expected))
      finally:
          for p, content in saved.items():
              p.write_bytes(content)
paths:
  unclassed_paths:
  - /home/user/telemetry.db
