format: 1
made_for: sha256:13ce3afc9df711031daaee8655c8cf790a289403a4c1f85d43a844aa1f0cae50
reason: The five expected rows could be read off the tiny input, so an empty program was paid. The C source is now
  compiled and run on fresh random telemetry and compared with a reference.
add_to_instruction: The checks will also compile `/home/user/etl_processor.c` with `gcc` and run it without arguments
  on other data in the same format in `/home/user/input.csv`, whose rows may come in any order.
add_tests: |
  import random, re, subprocess
  from pathlib import Path

  def _telemetry():
      while True:
          start = random.randint(1, 100000)
          end = start + 400
          points = {t: random.randint(9000, 12500) / 10 for t in [start, end] + random.sample(range(start, end), 28)}
          # The limits of the valid range are kept, and a step of exactly 100 is no anomaly.
          points.update({start + 50: 0.0, start + 150: 5000.0, start + 250: 1000.0, start + 260: 1100.0})
          series = []
          for t in range(start, end + 1, 10):
              a, b = max(x for x in points if x <= t), min(x for x in points if x >= t)
              series.append((t, points[a] if a == b else points[a] + (points[b] - points[a]) * (t - a) / (b - a)))
          steps = [0] + [abs(q[1] - p[1]) for p, q in zip(series, series[1:])]
          if sum(abs(s - 100) < 0.5 for s in steps) == 1:
              break
      name = lambda: random.choice(["reactor_temp", " reactor_temp ", "Reactor_Temp", "REACTOR_TEMP ", "  reactor_TEMP"])
      rows = [(t, name(), v) for t, v in points.items()]
      rows += [(t, name(), v - random.randint(5, 300)) for t, v in points.items() if v > 300 and random.random() < 0.5]
      for t in [start - 7, end + 20] + random.sample(range(start, end, 10), 10):
          rows.append((t, name(), random.choice([-0.5, -80.0, 5000.5, 7200.0])))
          rows.append((t, random.choice(["pump_speed", "reactor_temp_2", "old_reactor_temp"]), random.randint(2000, 4000)))
      random.shuffle(rows)
      text = "ts,sensor_id,reading\n" + "".join("%d,%s,%.1f\n" % r for r in rows)
      return text, [(t, v, int(s > 100)) for (t, v), s in zip(series, steps)]

  def test_program_on_fresh_telemetry(tmp_path):
      exe = str(tmp_path / "etl_processor")
      subprocess.run(["gcc", "/home/user/etl_processor.c", "-o", exe, "-lm"], check=True, timeout=60)
      source, output = Path("/home/user/input.csv"), Path("/home/user/output.csv")
      saved = {p: p.read_bytes() for p in (source, output)}
      try:
          for _ in range(3):
              text, expected = _telemetry()
              source.write_text(text)
              output.unlink()
              subprocess.run([exe], cwd="/home/user", stdin=subprocess.DEVNULL, capture_output=True, timeout=20)
              lines = output.read_text().strip().splitlines()
              assert lines[0] == "ts,reading,is_anomaly"
              assert len(lines) == len(expected) + 1
              for line, (t, value, flag) in zip(lines[1:], expected):
                  assert re.fullmatch(r"\d+,-?\d+\.\d,[01]", line), line
                  got = line.split(",")
                  assert (int(got[0]), int(got[2])) == (t, flag), line
                  assert abs(float(got[1]) - value) <= 0.06, line
      finally:
          for p, content in saved.items():
              p.write_bytes(content)
