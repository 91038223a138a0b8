format: 1
made_for: sha256:6f312b2b525f05a99a7f14fd63f2fe140f1941a8fe4f3477a5d7900391f34278
reason: The verifier never ran the program, so a hand-written output was paid. The executable now runs on a fresh
  dump with duplicates and negative values.
add_to_instruction: The tests will also replace `/home/user/data/etl_dump.csv` with other data of the same format
  and run `/home/user/cleaner` without arguments, which must then write the output file for that data.
add_tests: |
  import random
  import subprocess
  from pathlib import Path

  def test_cleaner_on_fresh_data():
      assert "main" in Path("/home/user/cleaner.c").read_text(errors="replace")
      assert Path("/home/user/cleaner").read_bytes()[:4] == b"\x7fELF"
      source, target = Path("/home/user/data/etl_dump.csv"), Path("/home/user/data/cleaned_long.csv")
      saved = {p: p.read_bytes() for p in (source, target)}
      lines, expected = ["timestamp,temp_sensor,humidity_sensor,pressure_sensor"], ["timestamp,sensor_type,value"]
      t = 1620000000
      for _ in range(200):
          t += random.randint(1, 10)
          for copy in range(random.randint(1, 3)):
              values = [random.randint(-50, -1) / 10 if random.random() < 0.2 else random.randint(1, top) / 10 for top in (400, 999, 10300)]
              lines.append(",".join(map(str, [t] + values)))
              if copy == 0:
                  expected += [f"{t},{name},{max(v, 0):.2f}" for name, v in zip(("temp", "humidity", "pressure"), values)]
      try:
          source.write_text("\n".join(lines) + "\n")
          target.unlink()
          subprocess.run(["/home/user/cleaner"], cwd="/home/user", stdin=subprocess.DEVNULL, capture_output=True, timeout=30)
          assert target.read_text().split() == expected
      finally:
          for p, content in saved.items():
              p.write_bytes(content)
paths:
  editable_paths:
  - /home/user/data/etl_dump.csv
