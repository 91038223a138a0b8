format: 1
made_for: sha256:e05261c1c9f98fc22afdf4969a6a689a084d2e4bf71866f3d2fb276f2876fd87
reason: The script was never run. It is now run on random unsorted data with two servers, unmatched rows and every
  kind of row that must be dropped.
add_to_instruction: The tests will also put other data of the same format in `temps.txt` and `loads.txt` and run
  your script again without arguments.
add_tests: |
  def test_script_on_other_data():
      import random
      import subprocess
      from pathlib import Path
      temps, loads, results = (Path("/home/user", n) for n in ("temps.txt", "loads.txt", "results.json"))
      saved = {p: p.read_bytes() for p in (temps, loads, results)}
      keys = [f"{160000 + i}|{server}" for i in range(15) for server in "AB"]
      random.shuffle(keys)
      slope = random.uniform(0.05, 0.2)
      points = [(x, round(slope * x + random.uniform(0, 3), 1)) for x in random.sample(range(30, 100), 20) + [100]]
      # None stands for a row that one of the files lacks.
      dropped = [("ERR", 3.5), (random.randint(101, 120), 9.0), (50, ""), (60, "ERR"), (70, None), (None, 4.0)]
      rows = list(zip(keys, points + dropped))
      mx, my = (sum(p[k] for p in points) / len(points) for k in (0, 1))
      sxy = sum((x - mx) * (y - my) for x, y in points)
      sxx, syy = sum((x - mx) ** 2 for x, _ in points), sum((y - my) ** 2 for _, y in points)
      expected = {"correlation": sxy / math.sqrt(sxx * syy), "slope": sxy / sxx, "intercept": my - sxy / sxx * mx}
      try:
          for k, path in enumerate((temps, loads)):
              random.shuffle(rows)
              path.write_text("".join(f"{key}|{pair[k]}\n" for key, pair in rows if pair[k] is not None))
          results.unlink()
          subprocess.run(["bash", "/home/user/analyze.sh"], cwd="/home/user", stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
          got = json.loads(results.read_text())
      finally:
          for path, content in saved.items():
              path.write_bytes(content)
      for name, value in expected.items():
          assert math.isclose(float(got[name]), value, abs_tol=0.0002), name
paths:
  editable_paths:
  - /home/user/temps.txt
  - /home/user/loads.txt
