format: 1
made_for: sha256:4c8375c05ce7739d347c388d2aaeb95dff2134efac11aed1f3098565b14cc5c3
reason: Neither the program nor the script was run. A new test runs the script, which must build the program, on
  random files with missing values and outliers.
add_to_instruction: The tests will also delete the log and the executable, put other files of the same format in
  `/home/user/data/`, and run your script again from `/home/user`.
add_tests: |
  def _fresh_experiment():
      """Return a CSV text and its summary, away from the outlier limit and from rounding halves."""
      import random
      while True:
          centre = random.randint(4, 15)
          values = [centre + random.randint(-4, 4) for _ in range(random.randint(5, 12))]
          values += [None] * random.randint(1, 3) + random.sample([-100, 90, centre + 18, centre - 17], 2)
          random.shuffle(values)
          mean, variance, valid, outliers, margin = 0.0, 100.0, 0, 0, 1.0
          for x in values:
              if x is None:
                  continue
              excess = abs(x - mean) - 3 * (variance + 10) ** 0.5
              margin = min(margin, abs(excess))
              if excess > 0:
                  outliers += 1
              else:
                  mean, variance, valid = (10 * mean + variance * x) / (variance + 10), variance * 10 / (variance + 10), valid + 1
          if margin > 0.01 and abs(mean) > 0.1 and abs(mean * 100 % 1 - 0.5) > 0.05:
              return ("".join("%d,%s\n" % (i, "" if x is None else x) for i, x in enumerate(values, 1)),
                      "Valid: %d, Missing: %d, Outliers: %d, Final Mean: %.2f" % (valid, values.count(None), outliers, mean))


  def test_pipeline_on_fresh_data():
      """The script must build the program and log the results for other files."""
      import subprocess
      from pathlib import Path
      files = {Path("/home/user/data/exp%d.csv" % i): _fresh_experiment() for i in (1, 2, 3)}
      log = Path("/home/user/results.log")
      saved = {p: p.read_bytes() for p in [*files, log] if p.exists()}
      try:
          for p, (text, _) in files.items():
              p.write_text(text)
          log.unlink()
          Path("/home/user/process_data").unlink(missing_ok=True)
          subprocess.run(["bash", "/home/user/run_experiments.sh"], cwd="/home/user", stdin=subprocess.DEVNULL,
                         capture_output=True, timeout=120)
          lines = [line.strip() for line in log.read_text().splitlines() if line.strip()]
          assert lines == ["File: %s | %s" % (p.name, summary) for p, (_, summary) in files.items()]
      finally:
          for p in files:
              p.unlink(missing_ok=True)
          for p, data in saved.items():
              p.write_bytes(data)
paths:
  editable_paths:
  - /home/user/data
