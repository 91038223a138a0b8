format: 1
made_for: sha256:379af9e5b731a33410f183ca91a4756fb5954b0e1087f215e8750b9b2dca7b20
reason: The verifier never ran the Rust program, and the one missing value could be guessed by eye. The program
  is now run on fresh noisy tables in which each feature in turn is the best predictor, and its whole output is
  compared with a reference.
add_to_instruction: The tests will run your program again with `cargo run --offline` in `/home/user/cleaner`, without
  arguments, after `/home/user/sensor_data.csv` has been replaced by other data with the same columns.
add_tests: |
  def _run_cleaner():
      import os, subprocess
      from pathlib import Path
      project = Path("/home/user/cleaner")
      assert any(project.rglob("*.rs")), "There is no Rust source."
      options = dict(cwd=project, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=240)
      release = (project / "target/release").is_dir() and not (project / "target/debug").is_dir()
      run = subprocess.run(["cargo", "run", "--offline", "-q"] + ["--release"] * release, **options)
      if run.returncode:
          # A project whose crates are not cached cannot be rebuilt offline, so its built program is used.
          built = [p for p in project.glob("target/*/*")
                   if p.is_file() and os.access(p, os.X_OK) and p.read_bytes()[:4] == b"\x7fELF"]
          assert built, run.stderr
          run = subprocess.run([str(max(built, key=os.path.getmtime))], **options)
      assert run.returncode == 0, run.stderr


  def _fresh_table(feature):
      import random
      ranges = {0: (10, 20), 1: (100, 102), 3: (0.2, 1.2)}
      while True:
          rows, sign = [], random.choice([-1, 1]) if feature else -1
          for _ in range(random.randint(14, 22)):
              row = [round(random.uniform(*ranges[k]), 1) if k != 2 else 0 for k in range(4)]
              low, high = ranges[feature]
              row[2] = round(38 + sign * 24 * ((row[feature] - low) / (high - low) - 0.5) + random.uniform(-3, 3), 1)
              rows.append(row)
          missing = random.sample(range(len(rows)), 4)
          full = [r for i, r in enumerate(rows) if i not in missing]
          mean = [sum(column) / len(full) for column in zip(*full)]

          def cov(a, b):
              return sum((r[a] - mean[a]) * (r[b] - mean[b]) for r in full)

          if min(cov(k, k) for k in range(4)) < 0.05:
              continue
          strength = {k: abs(cov(k, 2)) / (cov(k, k) * cov(2, 2)) ** 0.5 for k in ranges}
          if any(strength[k] > strength[feature] - 0.1 for k in ranges if k != feature):
              continue
          for i in missing:
              rows[i][2] = mean[2] + cov(feature, 2) / cov(feature, feature) * (rows[i][feature] - mean[feature])
          if all(abs(rows[i][2] * 10 % 1 - 0.5) > 0.05 for i in missing):
              return rows, missing


  def test_program_on_fresh_data():
      import random
      from pathlib import Path
      source, out = Path("/home/user/sensor_data.csv"), Path("/home/user/cleaned_data.csv")
      saved = {p: p.read_bytes() for p in (source, out)}
      header = ["temp,pressure,humidity,vibration"]
      try:
          for feature in random.sample([0, 1, 3], 3):
              rows, missing = _fresh_table(feature)
              cells = [[f"{v:.1f}" for v in r] for r in rows]
              expected = header + [",".join(r) for r in cells]
              for i in missing:
                  cells[i][2] = ""
              source.write_text("\n".join(header + [",".join(r) for r in cells]) + "\n")
              out.unlink()
              _run_cleaner()
              assert out.read_text().strip().splitlines() == expected
      finally:
          for path, content in saved.items():
              path.write_bytes(content)
paths:
  editable_paths:
  - /home/user/sensor_data.csv
