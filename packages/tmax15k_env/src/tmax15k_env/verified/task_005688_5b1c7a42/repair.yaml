format: 1
made_for: sha256:8b632d9e55cc91a1efbd605f66b93c15c95a7399a22ee0609395b12072279c9a
reason: A list of the visible raw files was paid. Both scripts are now run on a new lineage.
add_to_instruction: The checks will also run both scripts on other datasets.
add_tests: |
  import contextlib, secrets, sqlite3, subprocess, tempfile
  from pathlib import Path


  def run_program(*command, cwd="/home/user", **options):
      return subprocess.run(command, cwd=cwd, capture_output=True, text=True, timeout=60, **options)


  @contextlib.contextmanager
  def put_back(*paths):
      """Yields the files, and leaves them as they were."""
      paths = [Path(path) for path in paths]
      saved = {path: path.read_bytes() for path in paths if path.exists()}
      try:
          yield paths
      finally:
          for path in paths:
              path.write_bytes(saved[path]) if path in saved else path.unlink(missing_ok=True)


  def test_the_scripts_follow_another_lineage():
      work, names = Path(tempfile.mkdtemp()), [secrets.token_hex(4) for _ in range(8)]
      for name in names:
          (work / name).write_text(f"{name}\n")
      raw = sorted(names[place] for place in (3, 4, 5))
      with put_back("/home/user/research.db", "/home/user/raw_data_summary.txt") as (database, summary):
          copy = work / "copy.db"
          copy.write_bytes(database.read_bytes())
          with contextlib.closing(sqlite3.connect(copy)) as db, db:
              db.executemany("insert into datasets values (?, ?, ?)", [(100 + i, n, f"{work}/{n}") for i, n in enumerate(names)])
              edges = [(1, 0), (2, 1), (3, 2), (4, 1), (5, 0), (7, 6), (0, 6)]
              db.executemany("insert into dependencies values (100 + ?, 100 + ?)", edges)
          database.write_bytes(copy.read_bytes())
          assert run_program("python3", "/home/user/trace.py", names[0]).stdout.split() == [f"{work}/{n}" for n in raw]
          run_program("bash", "/home/user/summarize.sh", names[0])
          assert summary.read_text().split() == raw
