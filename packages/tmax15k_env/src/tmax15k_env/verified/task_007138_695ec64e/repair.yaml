format: 1
made_for: sha256:a09b56270f03b289183ab419e3f020ed81ea1173fc2855e21754f01dffcffb89
reason: The C++ program was never built or run and the intermediate files were barely checked, so a typed-in CSV
  was paid. The source is now built and run on random records, and both intermediate files are compared with the
  raw log.
add_to_instruction: '`/home/user/parse_logs.cpp` will be compiled again with `g++` and run without arguments from
  `/home/user`, with other records in `/home/user/sensor_clean.log`. It must then write `/home/user/clean_data.csv`
  for those records.'
add_tests: |
  def test_intermediate_logs_match_the_raw_log():
      """Both intermediate files must hold the whole converted log."""
      from pathlib import Path

      def lines(name, encoding):
          text = Path("/home/user", name).read_bytes().decode(encoding).lstrip("\ufeff")
          return [line.strip() for line in text.splitlines() if line.strip()]

      raw = lines("raw_sensor.log", "utf-16le")
      for name in ("sensor_utf8.log", "sensor_clean.log"):
          assert lines(name, "utf-8") == raw, f"{name} does not hold the lines of the raw log."
      assert b"\r" not in Path("/home/user/sensor_clean.log").read_bytes()


  def test_parser_on_new_records(tmp_path):
      """The C++ source is built and run on random records."""
      import random
      import subprocess
      from pathlib import Path

      exe = str(tmp_path / "parse_logs")
      for flags in ([], ["-std=c++20"], ["-std=c++11"]):
          build = subprocess.run(["g++", *flags, "-o", exe, "/home/user/parse_logs.cpp"], capture_output=True, timeout=180)
          if build.returncode == 0:
              break
      assert build.returncode == 0, "parse_logs.cpp does not compile."

      codes = [0] * 9 + [1, 1, 2, 7, 10]
      random.shuffle(codes)
      text, expected = "", ["Timestamp,Station,Temp"]
      for code in codes:
          stamp = "2023-06-%02d %02d:%02d:00" % (random.randint(1, 28), random.randrange(24), random.randrange(60))
          station = random.choice(["Alpha", "Beta", "Gamma", "Delta"])
          temp = "%d.%d" % (random.randint(-30, 40), random.randint(1, 9))
          text += f"[BEGIN]\nTimestamp: {stamp}\nStation: {station}\nTemp: {temp}\nFaultCode: {code}\n[END]\n"
          if code == 0:
              expected.append(f"{stamp},{station},{temp}")

      log, out = Path("/home/user/sensor_clean.log"), Path("/home/user/clean_data.csv")
      saved = {p: p.read_bytes() for p in (log, out)}
      try:
          log.write_text(text)
          out.unlink()
          subprocess.run([exe], cwd="/home/user", stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
          assert out.is_file(), "The program did not write clean_data.csv."
          assert [line.strip() for line in out.read_text().strip().splitlines()] == expected
      finally:
          for p, data in saved.items():
              p.write_bytes(data)
paths:
  input_paths:
  - /home/user/raw_sensor.log
