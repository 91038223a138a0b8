format: 1
made_for: sha256:a88198cc3660632553dc8c9c028886d5af36631b2d4893491c31d4d9df033630
reason: The profiler was never built or run. The binary and a fresh build are now run on random data, once with
  an empty sub-domain, and the report for the handed-out data is checked against constants.
add_to_instruction: The tests will also rebuild the program, put other data in `/home/user/profiling_data.csv`,
  and run it without arguments.
add_tests: |
  def test_final_state():
      with open("/home/user/scaling_report.json") as f:
          report = json.load(f)
      assert abs(float(report["exponent_b"]) - 0.1243) <= 0.00025
      assert abs(float(report["D_32"]) - 0.7373) <= 0.00025


  def _expected_report(rows):
      low, high = min(t for _, t in rows), max(t for _, t in rows)
      logs, worst = [], 0.0
      for n in (2, 4, 8, 16, 32):
          counts = [[0] * 10 for _ in range(n)]
          for x, t in rows:
              counts[min(int(x * n), n - 1)][min(int((t - low) / (high - low) * 10), 9)] += 1
          worst = max(0.5 * sum(abs(k / sum(c) - 0.1) for k in c) if sum(c) else 1.0 for c in counts)
          logs.append((math.log(n / 8), math.log(worst)))
      return {"exponent_b": sum(x * y for x, y in logs) / sum(x * x for x, _ in logs), "D_32": worst}


  def test_programs_on_other_data(tmp_path):
      import random
      import subprocess
      from pathlib import Path
      rebuilt = str(tmp_path / "profiler")
      build = subprocess.run(["g++", "-O3", "-std=c++17", "/home/user/profiler.cpp", "-o", rebuilt],
                             capture_output=True, text=True, timeout=180)
      assert build.returncode == 0, build.stderr
      data, report = Path("/home/user/profiling_data.csv"), Path("/home/user/scaling_report.json")
      saved = {p: p.read_bytes() for p in (data, report)}
      try:
          for program, gap in (("/home/user/profiler", False), (rebuilt, False), (rebuilt, True)):
              low, width, waves = random.randint(1, 4), random.uniform(1.0, 1.6), random.uniform(3, 12)
              rows = [(0.01, low), (1.0, round(low + 10 * width, 6))]
              # The other points stay clear of the edges of the bins, so rounding cannot move them.
              for _ in range(3000):
                  x = (random.randrange(31 if gap else 32) + random.uniform(0.02, 0.98)) / 32
                  if gap and x > 0.5:
                      x += 1 / 32
                  k = min(9, max(0, int(random.gauss(5 + 3 * math.sin(waves * x), 1.2))))
                  rows.append((round(x, 6), round(low + (k + random.uniform(0.02, 0.98)) * width, 6)))
              random.shuffle(rows)
              data.write_text("x,time\n" + "".join("%.6f,%.6f\n" % r for r in rows))
              report.unlink()
              subprocess.run([program], cwd="/home/user", stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
              got = json.loads(report.read_text())
              for key, value in _expected_report(rows).items():
                  assert abs(float(got[key]) - value) <= 0.0002, key
      finally:
          for path, content in saved.items():
              path.write_bytes(content)
paths:
  editable_paths:
  - /home/user/profiling_data.csv
