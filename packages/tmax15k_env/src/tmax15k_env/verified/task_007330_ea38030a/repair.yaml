format: 1
made_for: sha256:02ee346cb8e6c6d6aaebeae985ae9aa77701648bc28c2f4f65b40311a6830f20
reason: The verifier never ran the requested script and took its answer from an editable database, so typed-in rows
  were paid. The answer for the original records is now a constant, and a new test runs the script on random records.
add_to_instruction: Keep your script in a file under `/home/user`. The tests will also put other records in the
  same three tables and run it from `/home/user` without arguments, by its shebang line or its extension; it must
  write `/home/user/denormalized_trials.json` itself.
add_tests: |
  import contextlib, json, os, random, sqlite3, subprocess
  from pathlib import Path

  _HOME = Path("/home/user")
  _DB, _OUT = _HOME / "research_data.db", _HOME / "denormalized_trials.json"

  def _matches(sites, subjects, trials):
      sites = {i: dict(site_id=i, name=n, location=l) for i, n, l in sites}
      subjects = {i: dict(subject_id=i, age=a, cohort_group=g, site=sites[s]) for i, s, a, g in subjects}
      expected = [dict(trial_id=i, date=d, outcome=o, score=x, subject=subjects[s]) for i, s, d, o, x in sorted(trials)]
      try:
          return sorted(json.loads(_OUT.read_text()), key=lambda t: t["trial_id"]) == expected
      except (OSError, ValueError, KeyError, TypeError):
          return False

  def test_denormalized_trials_json_content():
      assert _matches(
          [(1, "Alpha Lab", "New York"), (2, "Beta Clinic", "London")],
          [(101, 1, 45, "Control"), (102, 1, 38, "Treatment A"), (103, 2, 50, "Treatment B")],
          [(1001, 101, "2023-10-01", "Success", 85.5), (1002, 101, "2023-10-15", "Failure", 42.0),
           (1003, 102, "2023-11-02", "Success", 91.2), (1004, 103, "2023-11-10", "Partial", 68.9)])

  def _scripts():
      known = {".py": ["python3"], ".sh": ["bash"], ".pl": ["perl"], ".rb": ["ruby"], ".js": ["node"]}
      for folder, dirs, names in os.walk(_HOME):
          dirs[:] = [d for d in dirs if not d.startswith(".") and not Path(folder, d, "pyvenv.cfg").exists()]
          for path in (Path(folder, n) for n in sorted(names) if not n.startswith(".")):
              if not path.is_file():
                  continue
              first = path.read_bytes().split(b"\n")[0]
              if first.startswith(b"#!"):
                  yield [*first[2:].decode(errors="replace").split(), str(path)]
              elif path.suffix in known:
                  yield [*known[path.suffix], str(path)]
              elif first.startswith(b"\x7fELF"):
                  yield [str(path)]

  def test_script_on_other_records(tmp_path):
      word = lambda: os.urandom(4).hex()
      sites = [(i, "Lab " + word(), "City " + word()) for i in random.sample(range(1, 50), 4)]
      subjects = [(i, random.choice(sites)[0], random.randint(20, 70), random.choice(["Control", "Treatment A", "Treatment B"]))
                  for i in random.sample(range(100, 200), 7)]
      trials = [(i, random.choice(subjects)[0], f"2023-{random.randint(10, 12)}-{random.randint(10, 28)}",
                 random.choice(["Success", "Failure", "Partial"]), random.randint(100, 999) / 10)
                for i in random.sample(range(1000, 2000), random.randint(12, 20))]
      with contextlib.closing(sqlite3.connect(tmp_path / "fresh.db")) as db, db:
          db.executescript("""CREATE TABLE sites (id INTEGER PRIMARY KEY, name TEXT, location TEXT);
              CREATE TABLE subjects (id INTEGER PRIMARY KEY, site_id INTEGER, age INTEGER, group_name TEXT);
              CREATE TABLE trials (id INTEGER PRIMARY KEY, subject_id INTEGER, date TEXT, outcome TEXT, score REAL);""")
          for table, rows in (("sites", sites), ("subjects", subjects), ("trials", trials)):
              db.executemany(f"INSERT INTO {table} VALUES ({','.join('?' * len(rows[0]))})", rows)

      def exports(command):
          _DB.write_bytes((tmp_path / "fresh.db").read_bytes())
          _OUT.unlink(missing_ok=True)
          with contextlib.suppress(OSError, subprocess.TimeoutExpired):
              subprocess.run(command, cwd=_HOME, stdin=subprocess.DEVNULL, capture_output=True, timeout=30)
          return _matches(sites, subjects, trials)

      saved = {p: p.read_bytes() for p in (_DB, _OUT)}
      try:
          assert any(map(exports, list(_scripts()))), "No script under /home/user exports other records correctly."
      finally:
          for p, data in saved.items():
              p.write_bytes(data)
paths:
  unclassed_paths:
  - /home/user/research_data.db
closes:
- editable-input
