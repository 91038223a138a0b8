format: 1
made_for: sha256:38d97d263587d9c459d026261775d44dfec2c4dcc3f549af5b9aaa51ba281650
reason: The pipeline was never run, so a fixed CSV was paid. It is now run on random events with repeated and failed
  connections, and its whole output is compared.
add_to_instruction: The tests will also put other events in the same table and run `python3 /home/user/pipeline.py`
  again without arguments; it must then write the CSV for those events.
add_tests: |
  def test_pipeline_on_other_events():
      import random
      import subprocess
      from pathlib import Path
      db, out = Path("/home/user/etl_source.db"), Path("/home/user/graph_in_degrees.csv")
      assert os.path.isfile("/home/user/pipeline.py"), "The pipeline is missing."
      saved = {p: p.read_bytes() for p in (db, out)}
      names = random.sample("ABCDEFGHIJKLMNOPQRSTUVWXYZ", 10)
      # Every node has a successful event, and the first node has no incoming one.
      chain = list(zip(names, names[1:]))
      others = [(a, b) for a in names for b in names[1:] if a != b and (a, b) not in chain]
      random.shuffle(others)
      good, bad = chain + others[:22], others[22:37]
      events = [(a, b, "SUCCESS") for a, b in good + good[::3]] + [(a, b, "FAILED") for a, b in bad + good[::2]]
      random.shuffle(events)
      minutes = random.sample(range(1440), len(events))
      rows = [(i + 1, a, b, "2023-01-01 %02d:%02d:00" % divmod(m, 60), status)
              for i, ((a, b, status), m) in enumerate(zip(events, minutes))]
      expected = [["node", "in_degree"]] + [[n, str(sum(b == n for _, b in good))] for n in sorted(names)]
      try:
          conn = sqlite3.connect(str(db))
          conn.execute("DELETE FROM events")
          conn.executemany("INSERT INTO events (id, src_node, dst_node, event_time, status) VALUES (?, ?, ?, ?, ?)", rows)
          # The stale index comes back, since a pipeline may drop it unconditionally.
          conn.execute("CREATE INDEX IF NOT EXISTS idx_stale_data ON events (status, event_time)")
          conn.commit()
          conn.close()
          out.unlink()
          run = subprocess.run(["python3", "/home/user/pipeline.py"], cwd="/home/user", stdin=subprocess.DEVNULL,
                               capture_output=True, text=True, timeout=60)
          assert run.returncode == 0, run.stderr
          with open(out, newline="") as f:
              assert [r for r in csv.reader(f) if r] == expected
      finally:
          for path, content in saved.items():
              path.write_bytes(content)
