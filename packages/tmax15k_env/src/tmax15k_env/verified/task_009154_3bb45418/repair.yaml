format: 1
made_for: sha256:10ef6f27e6b02551438917ed5443c3badf8a1f07dbddca3b5e2cf81cabc7ed9d
reason: The cycles of the seventeen-row table could be read by eye and no program was run. The program is now rerun
  on random lock tables with overlapping cycles, and the whole report is compared.
add_to_instruction: Leave your program directly in `/home/user` as a `.py`, `.js` or `.sh` file (it may call other
  programs of yours). The checks will run it again from there with `python3`, `node` or `bash` and no arguments,
  after `/home/user/audit_data/locks.csv` has been replaced by another table of the same format.
add_tests: |
  def _random_lock_table():
      """A lock table in which each resource has one holder, and the cycle counts of its wait-for graph."""
      import collections, itertools, random
      while True:
          names = ["T%d" % n for n in random.sample(range(1, 100), 15)]
          edges = [(a, b) for group in (names[:8], names[8:12]) for a, b in itertools.permutations(group, 2) if random.random() < 0.33]
          edges += [(names[0], names[8]), (names[12], names[1]), (names[2], names[13]), (names[14], names[12])]
          counts = collections.Counter()
          def walk(path):
              for b in [b for a, b in edges if a == path[-1]]:
                  if b == path[0]:
                      counts.update(path)
                  elif b > path[0] and b not in path:
                      walk(path + [b])
          for name in names:
              walk([name])
          if len(set(counts.values())) >= 4:
              break
      resource = dict(zip(names, random.sample(range(1, 100), len(names))))
      granted = [(t, resource[t], "GRANTED") for t in names]
      waiting = [(a, resource[b], "WAITING") for a, b in edges]
      random.shuffle(granted)
      random.shuffle(waiting)
      lines = ["%s,R%d,%s,%d\n" % (*row, 1000 + i) for i, row in enumerate(granted + waiting)]
      random.shuffle(lines)
      return "transaction_id,resource_id,status,timestamp\n" + "".join(lines), dict(counts)

  def test_program_on_other_lock_tables():
      import json, shutil, subprocess
      from pathlib import Path
      home = Path("/home/user")
      table, report = home / "audit_data/locks.csv", home / "deadlock_report.json"
      commands = [[tool, str(p)] for ext, tool in (("py", "python3"), ("js", "node"), ("sh", "bash"))
                  if shutil.which(tool) for p in sorted(home.glob("*." + ext))]
      def correct(command):
          text, expected = _random_lock_table()
          table.write_text(text)
          report.unlink(missing_ok=True)
          try:
              subprocess.run(command, cwd=home, stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
              return json.loads(report.read_text()) == expected
          except (subprocess.TimeoutExpired, OSError, ValueError):
              return False
      saved = {p: p.read_bytes() for p in (table, report) if p.exists()}
      try:
          assert any(all(correct(c) for _ in range(3)) for c in commands), "No program in /home/user is right on other lock tables."
      finally:
          for p, data in saved.items():
              p.write_bytes(data)
