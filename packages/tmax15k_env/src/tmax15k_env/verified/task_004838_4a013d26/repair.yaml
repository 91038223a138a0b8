format: 1
made_for: sha256:adb699ad4a4ccf2094743342f4bf19fa76891706c48adc53659f70384a6b0bc1
reason: The expected slope was mistyped, and neither the file order nor the hypothesis script was exercised. The
  constant is corrected, and both scripts are run on random data with both verdicts and with sums that depend on
  the order of the files.
add_to_instruction: The tests will also run both scripts with other CSV files in `/home/user/data/`, including scores
  large enough for the order of summation to matter.
add_tests: |
  def test_process_binding_output():
      run = subprocess.run(["/home/user/process_binding.sh"], capture_output=True, text=True, timeout=60)
      assert run.returncode == 0 and run.stdout.strip() == "1.18857"


  def test_scripts_on_fresh_data():
      """Both verdicts must follow from fresh data, and the sums must run in alphabetical order."""
      import random
      from pathlib import Path
      folder, result = Path("/home/user/data"), Path("/home/user/result.txt")
      saved = {p: p.read_bytes() for p in list(folder.glob("*.csv")) + [result]}
      paths = [folder / ("batch_%s.csv" % c) for c in sorted(random.sample("ABCDEFGHIJKLMNOPQRSTUVWXYZ", 12))]

      def slope_of(batches):
          sx = sy = sxy = sxx = n = 0.0
          for x, y in sum(batches, []):
              sx, sy, sxy, sxx, n = sx + x, sy + y, sxy + x * y, sxx + x * x, n + 1
          return (n * sxy - sx * sy) / (n * sxx - sx * sx)

      def run(name):
          return subprocess.run(["/home/user/" + name], cwd="/home/user", capture_output=True, text=True, timeout=60).stdout

      try:
          for p in saved:
              p.unlink()
          for kind in random.sample(["weak", "strong", "weak", "strong", "large", "large"], 6):
              trend = random.uniform(1.7, 2.5) if kind == "strong" else random.uniform(0.5, 1.3)
              batches = [[(x, round(trend * x + random.uniform(0, 0.4), 1)) for x in (2 * i + 1, 2 * i + 2)] for i in range(12)]
              if kind == "large":
                  # Large scores that cancel in pairs make the rounding depend on the order of the files.
                  for _ in range(12):
                      x, y = random.randint(1, 24), float(random.randrange(10 ** 14, 10 ** 15))
                      for batch, sign in zip(random.sample(batches, 2), (1, -1)):
                          batch.append((x, sign * y))
              for p, batch in random.sample(list(zip(paths, batches)), 12):
                  p.write_text("x,y\n" + "".join("%d,%.1f\n" % row for row in batch))
              assert abs(float(run("process_binding.sh")) - slope_of(batches)) <= 1e-5, "The slope is wrong for fresh data."
              if kind != "large":
                  result.unlink(missing_ok=True)
                  run("test_hypothesis.sh")
                  assert result.read_text() == ("H1: Strong Binding\n" if kind == "strong" else "H0: Weak Binding\n")
      finally:
          for p in paths:
              p.unlink(missing_ok=True)
          for p, content in saved.items():
              p.write_bytes(content)
paths:
  editable_paths:
  - /home/user/process_binding.sh
  unclassed_paths:
  - /home/user/data
