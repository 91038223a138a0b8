format: 1
made_for: sha256:17f44d22ef563b371e9d23969b42668f08043a1c81b828026a2abedbcf5af07e
reason: A report typed out from the tiny input was paid. The pipeline is now run on new graphs. The C++ detector
  was never built or run, so empty files passed beside a script that scraped tsort's warnings. The source is now
  rebuilt, and it, the binary and the pipeline are run on random graphs with overlapping cycles.
add_to_instruction: The checks will also run `/home/user/process.sh` on other graphs. They will also rebuild `/home/user/deadlock_detector.cpp`
  on its own with `g++`, and feed other edge lists to that build and to `/home/user/detector` on standard input.
  The C++ program must find the cycles itself, without starting other programs.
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


  def _random_wait_graph(cyclic):
      names = [f"Tx{n}" for n in random.sample(range(1, 3000), 18)]
      edges = set()
      while len(edges) < 14:
          edges.add(tuple(sorted(random.sample(range(18), 2))))
      if cyclic:
          # Two groups of overlapping cycles, joined through a node that is on no cycle.
          edges |= {(0, 7), (7, 8), (8, 9), (14, 17)}
          for a, b, c, d, e in (random.sample(range(1, 8), 5), random.sample(range(9, 15), 5)):
              edges |= {(a, b), (a, c), (a, d), (b, e), (c, e), (d, e), (e, a)}
      reach = {n: {b for a, b in edges if a == n} for n in range(18)}
      for via in reach:
          for n in reach:
              if via in reach[n]:
                  reach[n] |= reach[via]
      stuck = sorted(names[n] for n in reach if n in reach[n])
      pairs = [(names[a], names[b]) for a, b in edges]
      random.shuffle(pairs)
      return pairs, {"deadlock_detected": bool(stuck), "deadlocked_transactions": stuck}

  def test_the_detector_is_rebuilt_and_finds_overlapping_cycles(tmp_path):
      exe = str(tmp_path / "rebuilt")
      for flags in ([], ["-std=c++20"], ["-std=c++11"]):
          build = subprocess.run(["g++", *flags, "/home/user/deadlock_detector.cpp", "-o", exe, "-pthread"], capture_output=True, timeout=200)
          if build.returncode == 0:
              break
      assert build.returncode == 0, "deadlock_detector.cpp does not compile."
      for cyclic in (True, True, False) * 4:
          pairs, want = _random_wait_graph(cyclic)
          for program in (exe, "/home/user/detector"):
              result = run_program(program, input="".join(f"{a},{b}\n" for a, b in pairs))
              assert json.loads(result.stdout) == want, "The detector is wrong on another graph."

  def test_the_pipeline_finds_overlapping_cycles():
      for _ in range(2):
          pairs, want = _random_wait_graph(True)
          lines = [f"{a} :WAIT_FOR {b}" for a, b in pairs] + [f"{b} :KNOWS {a}" for a, b in pairs]
          lines += [f"{a} :ACQUIRED Lock{i}" for i, (a, _b) in enumerate(pairs[:4])]
          with put_back("/home/user/transactions.graph", "/home/user/deadlock_report.json") as (graph, report):
              graph.write_text("\n".join(random.sample(lines, len(lines))) + "\n")
              run_program("bash", "/home/user/process.sh")
              assert json.loads(report.read_text()) == want, "The pipeline is wrong on another graph."
