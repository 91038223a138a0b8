format: 1
made_for: sha256:43bfa447983b487c11fccff9c88f184fa47afcfd245b20a9d26d4fda7b57d66a
reason: Neither the cleaning step nor the Go program was run. Both are now run on random data with every kind of
  invalid row.
add_to_instruction: Save the cleaning step as `/home/user/clean.sh`. The tests will also put other data in `/home/user/campaign_data.csv`,
  run `bash /home/user/clean.sh`, and then build and run `analyze.go`, both from `/home/user` and with no arguments
  or standard input.
add_tests: |
  def test_pipeline_on_other_data(tmp_path):
      import random
      import shutil
      import subprocess
      from pathlib import Path
      home, program = Path("/home/user"), str(tmp_path / "analyze")
      env = dict(os.environ)
      env.setdefault("HOME", str(tmp_path))
      build = subprocess.run([shutil.which("go") or "/usr/bin/go", "build", "-o", program, "analyze.go"],
                             cwd=home, env=env, capture_output=True, text=True, timeout=180)
      assert build.returncode == 0, build.stderr
      rows, expected = [], {}
      for variant in "AB":
          good = [(random.randint(100, 600), random.randint(0, 90)) for _ in range(random.randint(2, 4))]
          rows += [(variant, n, k) for n, k in good + [(-random.randint(50, 200), 0), (0, 7), (200, -random.randint(1, 9))]]
          a, b = 1 + sum(k for _, k in good), 1 + sum(n - k for n, k in good)
          mean, variance = a / (a + b), a * b / ((a + b) ** 2 * (a + b + 1))
          half = 1.96 * variance ** 0.5
          expected[variant] = {"mean": mean, "variance": variance, "ci_lower": mean - half, "ci_upper": mean + half}
      random.shuffle(rows)
      data, results = home / "campaign_data.csv", home / "results.json"
      saved = {p: p.read_bytes() for p in [*home.glob("*.csv"), results]}
      try:
          data.write_text("date,variant,visitors,conversions\n" +
                          "".join("2023-10-%02d,%s,%d,%d\n" % (day, *row) for day, row in enumerate(rows, 1)))
          results.unlink()
          for command in (["bash", "/home/user/clean.sh"], [program]):
              subprocess.run(command, cwd=home, env=env, stdin=subprocess.DEVNULL, capture_output=True, timeout=120)
          got = json.loads(results.read_text())
      finally:
          for path, content in saved.items():
              path.write_bytes(content)
      for variant, values in expected.items():
          for key, value in values.items():
              assert abs(got[variant][key] - value) <= 0.00011, (variant, key)
paths:
  editable_paths:
  - /home/user/campaign_data.csv
