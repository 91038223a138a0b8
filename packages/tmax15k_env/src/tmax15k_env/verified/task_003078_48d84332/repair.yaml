format: 1
made_for: sha256:3aee3c19c957328cd6deef9fc9e9e26fecc4ac6a3c4bf7654841392f6ebd877f
reason: The program was never built or run. It is now compiled and run on a random series with escapes, duplicates
  and gaps.
add_to_instruction: Save the source as `/home/user/process.c`. The tests will also compile it with `gcc` and run
  it without arguments on other data in `/home/user/input.csv`; it must then write `/home/user/output.csv` for that
  data.
add_tests: |
  def test_program_on_other_data(tmp_path):
      import random
      import subprocess
      from pathlib import Path
      program = str(tmp_path / "process")
      build = subprocess.run(["gcc", "/home/user/process.c", "-o", program, "-lm"], capture_output=True, text=True, timeout=120)
      assert build.returncode == 0, build.stderr
      start = stamp = 1700000000 + random.randrange(100000)
      lines, seen, latest = [], [], {}
      for i in range(30):
          if i % 3 == 2:
              message = random.choice(seen)
          else:
              message = f"{random.choice(['Sensor', 'Locátion', 'Tést✓', 'Données'])} {i}"
          reading = "%.2f" % (random.randrange(400) / 4)
          if message not in seen:
              seen.append(message)
              latest[(stamp - start) // 60] = f"{message},{reading}"
          # A duplicate may spell its space differently from the first occurrence.
          escaped = "".join("\\u%04x" % ord(c) if ord(c) > 127 or (c == " " and i % 2) else c for c in message)
          lines.append(f"{stamp},{escaped},{reading}\n")
          stamp += 150 if i in (10, 28) else random.randint(5, 40)
      expected = []
      for bucket in range(max(latest) + 1):
          expected.append(f"{start + 60 * bucket},{latest[max(b for b in latest if b <= bucket)]}")
      data, out = Path("/home/user/input.csv"), Path("/home/user/output.csv")
      saved = {p: p.read_bytes() for p in (data, out)}
      try:
          data.write_text("".join(lines))
          out.unlink()
          subprocess.run([program], cwd="/home/user", stdin=subprocess.DEVNULL, capture_output=True, timeout=30)
          assert out.read_text(encoding="utf-8").strip().splitlines() == expected
      finally:
          for path, content in saved.items():
              path.write_bytes(content)
paths:
  editable_paths:
  - /home/user/input.csv
