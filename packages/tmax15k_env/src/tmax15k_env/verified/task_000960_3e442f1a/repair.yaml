format: 1
made_for: sha256:b42eb0d1da1a869fa0bc009541c06b8409b7da1a67832fba696285a3551d5fb0
reason: The script was never run, and the answer for the handed-out log can be read by eye. The script is now run
  on a random noisy log that also has incomplete lines.
add_to_instruction: The tests will also put another log of the same format in `/home/user/perf_logs.txt` and run
  your script again without arguments.
add_tests: |
  def test_results_json_exists_and_correct():
      with open("/home/user/results.json") as f:
          data = json.load(f)
      assert [str(data[k]) for k in ("m", "b", "model_mse", "null_mse")] == ["2.00", "5.00", "0.00", "800.00"]


  def test_script_on_another_log():
      import random
      import subprocess
      from pathlib import Path
      log, results = Path("/home/user/perf_logs.txt"), Path("/home/user/results.json")
      saved = {p: p.read_bytes() for p in (log, results)}
      slope, base = random.uniform(1.2, 4), random.randint(30, 60)
      points = [(x, int(slope * x) + base + random.randint(-12, 12)) for x in random.sample(range(5, 100), 17)]
      lines = [f"DEBUG metrics - load:{x} req/s, memory:{random.randint(500, 600)}MB, latency:{y} ms" for x, y in points]
      lines += ["INFO user login", "WARN GC pause", "DEBUG metrics - load:35 req/s, memory:512MB",
                "DEBUG metrics - memory:512MB, latency:70 ms"]
      random.shuffle(lines)
      n = len(points)
      mx, my = sum(x for x, _ in points) / n, sum(y for _, y in points) / n
      m = sum((x - mx) * (y - my) for x, y in points) / sum((x - mx) ** 2 for x, _ in points)
      b = my - m * mx
      expected = {"m": m, "b": b, "model_mse": sum((y - m * x - b) ** 2 for x, y in points) / n,
                  "null_mse": sum((y - my) ** 2 for _, y in points) / n}
      try:
          log.write_text("".join(f"[2023-10-01 10:00:{i:02d}] {line}\n" for i, line in enumerate(lines, 1)))
          results.unlink()
          subprocess.run(["bash", "/home/user/analyze_perf.sh"], cwd="/home/user", stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
          got = json.loads(results.read_text())
      finally:
          for path, content in saved.items():
              path.write_bytes(content)
      for key, value in expected.items():
          assert abs(float(got[key]) - value) <= 0.011 + value * 1e-5, key
paths:
  editable_paths:
  - /home/user/perf_logs.txt
