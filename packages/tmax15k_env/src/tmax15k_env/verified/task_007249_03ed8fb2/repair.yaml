format: 1
made_for: sha256:413f9ecd9d64d5a8dde6208b49b004e2f7df15caf771b3152eee4c872e2f3fe3
reason: The verifier never ran the Rust program, so two numbers worked out by eye were paid. The new test builds
  the program, as a Cargo project or a standalone source, and compares its results on random data with a reference.
add_to_instruction: Keep your Rust source or Cargo project anywhere under `/home/user`. The tests will also build
  it offline, put other data of the same format in `/home/user/sensor_data.csv`, and run it without arguments; it
  must write `/home/user/results.json` itself.
add_tests: |
  import json, random, statistics, subprocess
  from pathlib import Path

  _HOME = Path("/home/user")
  _DATA, _RESULTS = _HOME / "sensor_data.csv", _HOME / "results.json"

  def _fresh_case():
      while True:
          alphas = [round(random.uniform(2, 30), 1) for _ in range(random.randint(14, 22))]
          alphas += [round(random.uniform(45, 100), 1) for _ in range(2)]
          rows = [(a, round(random.uniform(8, 16) + a / 10, 1)) for a in alphas]
          mean, limit = statistics.mean(alphas), 2 * statistics.stdev(alphas)
          clean = [r for r in rows if abs(r[0] - mean) <= limit]
          if len(clean) < len(rows) and all(abs(abs(a - mean) - limit) > 0.01 for a in alphas):
              break
      n = len(clean)
      alpha, beta = (statistics.mean(column) for column in zip(*clean))
      expected = {"covariance": sum((a - alpha) * (b - beta) for a, b in clean) / (n - 1),
                  "posterior_mean_beta": (10 / 2 + n * beta / 4) / (1 / 2 + n / 4)}
      lines = [f"{a},{b}" for a, b in rows] + ["NA,9.5", "invalid,21.0", ",13.0", "7.0,", "12.0,NA"]
      random.shuffle(lines)
      return "alpha,beta\n" + "\n".join(lines) + "\n", expected

  def _succeeds(command, cwd):
      try:
          return subprocess.run(command, cwd=cwd, stdin=subprocess.DEVNULL, capture_output=True, timeout=120).returncode == 0
      except (OSError, subprocess.TimeoutExpired):
          return False

  def _rust_programs(tmp_path):
      def find(pattern):
          return [p for p in sorted(_HOME.rglob(pattern)) if not any(d == "target" or d.startswith(".") for d in p.parts)]
      for manifest in find("Cargo.toml"):
          yield ["cargo", "run", "--offline", "--manifest-path", str(manifest)], manifest.parent
      program = str(tmp_path / "program")
      for source in find("*.rs"):
          if any(_succeeds(["rustc", "--edition", e, "--crate-name", "program", str(source), "-o", program], source.parent) for e in ("2021", "2015")):
              yield [program], source.parent

  def _solves_fresh_case(command, cwd):
      text, expected = _fresh_case()
      _DATA.write_text(text)
      _RESULTS.unlink(missing_ok=True)
      _succeeds(command, cwd)
      try:
          got = json.loads(_RESULTS.read_text())
          return all(abs(float(got[key]) - value) <= 1e-3 for key, value in expected.items())
      except (OSError, ValueError, KeyError, TypeError):
          return False

  def test_rust_program_on_other_data(tmp_path):
      saved = {p: p.read_bytes() for p in (_DATA, _RESULTS)}
      try:
          assert any(all(_solves_fresh_case(command, cwd) for _ in range(3))
                     for command, folder in _rust_programs(tmp_path) for cwd in {_HOME, folder}), \
              "No Rust program under /home/user gives the right results on other data."
      finally:
          for p, data in saved.items():
              p.write_bytes(data)
paths:
  editable_paths:
  - /home/user/sensor_data.csv
