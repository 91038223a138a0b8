format: 1
made_for: sha256:17f44d22ef563b371e9d23969b42668f08043a1c81b828026a2abedbcf5af07e
reason: A report typed out from the tiny input was paid. The pipeline is now run on new graphs.
add_to_instruction: The checks will also run `/home/user/process.sh` on other graphs.
add_tests: |
  import contextlib, json, random, subprocess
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


  def test_the_pipeline_finds_other_cycles():
      names = [f"Tx{number}" for number in random.sample(range(100, 999), 9)]
      chains = [(5, 0), (2, 6), (6, 3), (7, 8), (0, 1), (1, 2), (3, 4)]
      for edges, stuck in ((chains, []), ([*chains, (2, 0), (4, 3)], sorted(names[:5]))):
          lines = [f"{names[a]} :WAIT_FOR {names[b]}" for a, b in edges] + [f"{names[8]} :KNOWS {names[7]}"]
          with put_back("/home/user/transactions.graph", "/home/user/deadlock_report.json") as (graph, report):
              graph.write_text("\n".join(random.sample(lines, len(lines))) + "\n")
              run_program("bash", "/home/user/process.sh")
              assert json.loads(report.read_text()) == {"deadlock_detected": bool(stuck), "deadlocked_transactions": stuck}
