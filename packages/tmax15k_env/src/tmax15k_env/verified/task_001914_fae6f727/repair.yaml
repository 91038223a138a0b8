format: 1
made_for: sha256:6eb1c6083b70ad0def13de3a7fef29cc8398ecc378676abec9074bb75b54debd
reason: The verifier never ran the Rust program, so hand-written outputs were paid. The project is now run on fresh
  sensor data and both outputs are compared with a reference.
add_to_instruction: The tests will also replace `/home/user/sensor_data.csv` with other data of the same format
  and run `cargo run --offline` in `/home/user/bayes_prep`, which must then write both output files for that data.
  If crates cannot be fetched, use the standard library alone.
add_tests: |
  import random
  import subprocess
  from pathlib import Path

  def _fresh_sensors():
      while True:
          rows, rate = [], random.uniform(0.2, 0.8)
          for i in range(1, random.randint(12, 20)):
              trials = random.randint(10, 60)
              rows.append((i, sum(random.random() < rate for _ in range(trials)), trials))
          missing = set(random.sample(range(1, len(rows) + 1), 5))
          alpha = 2 + sum(s for i, s, n in rows if i not in missing)
          beta = 5 + sum(n - s for i, s, n in rows if i not in missing)
          mean = alpha / (alpha + beta)
          # Values near a rounding half are avoided.
          if all(abs(x % 1 - 0.5) > 0.02 for x in [mean * 1e4] + [n * mean for i, s, n in rows if i in missing]):
              return rows, missing, alpha, beta, mean

  def test_program_on_fresh_data():
      data, cleaned, metrics = (Path("/home/user", n) for n in ("sensor_data.csv", "cleaned_data.csv", "metrics.txt"))
      saved = {p: p.read_bytes() for p in (data, cleaned, metrics)}
      rows, missing, alpha, beta, mean = _fresh_sensors()
      header = "sensor_id,successes,trials"
      try:
          data.write_text(header + "\n" + "".join(f"{i},{'' if i in missing else s},{n}\n" for i, s, n in rows))
          cleaned.unlink()
          metrics.unlink()
          run = subprocess.run(["cargo", "run", "--offline"], cwd="/home/user/bayes_prep", stdin=subprocess.DEVNULL,
                               capture_output=True, text=True, timeout=300)
          assert run.returncode == 0, run.stderr
          assert cleaned.read_text().split() == [header] + [f"{i},{round(n * mean) if i in missing else s},{n}" for i, s, n in rows]
          assert metrics.read_text().split() == f"Posterior Alpha: {alpha:.4f} Posterior Beta: {beta:.4f} Posterior Mean: {mean:.4f}".split()
      finally:
          for p, content in saved.items():
              p.write_bytes(content)
paths:
  editable_paths:
  - /home/user/sensor_data.csv
