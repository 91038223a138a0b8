format: 1
made_for: sha256:c6e59f51f92ae55addac635de349f7410cdc95b37f9bbcf855005de4a955344e
reason: No program was run, so cycles read by eye from the short file were paid. The analysis script is now rerun
  on random wait graphs.
add_to_instruction: Leave your script directly in `/home/user`, as a `.py`, `.sh` or `.pl` file (run with `python3`,
  `bash` or `perl`) or as an executable file. The checks will run it again without arguments after putting other
  data of the same format in `/home/user/wait_graph.csv`, and it must then write `/home/user/top_deadlocks.json`
  for that data.
add_tests: |
  def _fresh_wait_graph():
      """Return a CSV and its top cycles, which depend on the filter and on its boundary."""
      import random
      def top(waits, limit):
          edges = {e for e, ms in waits.items() if ms > limit}
          return sorted([a, b, c] for a, b in edges for b2, c in edges if b == b2 and a < b and a < c and (c, a) in edges)[:3]
      while True:
          names = ["TX%02d" % n for n in random.sample(range(1, 100), 16)]
          waits = {tuple(random.sample(names, 2)): random.choice([50, 99, 100, 101, 150, 300, 1000]) for _ in range(80)}
          want = top(waits, 100)
          if len(want) == 3 and want != top(waits, 99) and want != top(waits, 0) and any(c != sorted(c) for c in want):
              rows = "".join(f"{a},{b},RES_{i},{ms}\n" for i, ((a, b), ms) in enumerate(waits.items()))
              return "waiter_tx,holder_tx,resource,wait_time_ms\n" + rows, want

  def test_script_on_other_graphs():
      import subprocess
      from pathlib import Path
      home = Path("/home/user")
      source, out = home / "wait_graph.csv", home / "top_deadlocks.json"
      runners = {".py": ["python3"], ".sh": ["bash"], ".pl": ["perl"]}
      scripts = [p for p in sorted(home.iterdir()) if p.is_file() and p not in (source, out) and not p.name.startswith(".")
                 and (p.suffix in runners or os.access(p, os.X_OK))]
      def works(script):
          text, want = _fresh_wait_graph()
          source.write_text(text)
          out.unlink(missing_ok=True)
          try:
              subprocess.run(runners.get(script.suffix, []) + [str(script)], cwd=home, stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
              return json.loads(out.read_text()) == want
          except (OSError, ValueError, subprocess.TimeoutExpired):
              return False
      saved = {p: p.read_bytes() for p in (source, out) if p.exists()}
      try:
          assert any(all(works(s) for _ in range(3)) for s in scripts), "No script in /home/user finds the cycles of other wait graphs."
      finally:
          for p, content in saved.items():
              p.write_bytes(content)
