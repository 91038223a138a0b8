format: 1
made_for: sha256:024b458d5913e09ce94468361f7c746fbe389cee9347aba70fce71f3db554162
reason: The input has five rows, so the answer could be typed in without any script. The instruction now names the
  script, and a new test runs it on random telemetry and compares the rows with a reference. The first output was
  compared as exact text, which refused correct values written in another number format. Its numbers are now compared
  by value, as they already are on new data.
add_to_instruction: Save your script as `/home/user/process_fleet.py` (or `process_fleet.sh` or `process_fleet.R`
  in the same directory). It will be run again without arguments after `/home/user/raw_fleet_data.csv` has been
  replaced by data of the same format with other rows and more vehicles.
add_tests: |
  def test_script_on_new_data():
      """The script must produce the right rows for fresh telemetry."""
      import csv, random, shutil, subprocess
      from pathlib import Path

      home = Path("/home/user")
      raw, out = home / "raw_fleet_data.csv", home / "processed_fleet.csv"
      commands = [[tool, str(home / ("process_fleet." + ext))]
                  for ext, tool in (("py", "python3"), ("sh", "bash"), ("R", "Rscript"))
                  if (home / ("process_fleet." + ext)).is_file() and shutil.which(tool)]
      assert commands, "No process_fleet script was found."

      stamps = ["2023-01-01T%02d:%02d:00" % (10 + i // 12, i % 12 * 5) for i in range(20)]
      lines, expected = [[t] for t in stamps], []
      vehicles = ["V1", "V2", "V3", "V4"]
      for v in vehicles:
          speed = [random.randint(40, 70) for _ in stamps]
          temp = [random.randint(19, 24) for _ in stamps]
          if v == "V2":
              temp[1] = 26
          if v == "V3":
              for i in random.sample(range(20), 3):
                  temp[i] = 25
          for line, s, t in zip(lines, speed, temp):
              line += [str(s), str(t)]
          for i in sorted(sorted(range(20), key=lambda i: (temp[i], i))[-2:]):
              window = speed[max(0, i - 2):i + 1]
              expected.append([stamps[i], v, speed[i], temp[i], round(sum(window) / len(window), 2)])
      header = ["timestamp"] + [v + s for v in vehicles for s in ("_speed", "_temp")]

      def correct(command):
          out.unlink(missing_ok=True)
          subprocess.run(command, cwd=home, stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
          if not out.is_file():
              return False
          rows = [r for r in csv.reader(out.read_text().splitlines()) if r]
          return (rows[:1] == [["timestamp", "vehicle_id", "speed", "temp", "rolling_speed_avg"]]
                  and [r[:2] + [float(x) for x in r[2:]] for r in rows[1:]] == expected)

      saved = {p: p.read_bytes() for p in (raw, out) if p.exists()}
      try:
          raw.write_text("".join(",".join(r) + "\n" for r in [header] + lines))
          assert any(correct(c) for c in commands), "The script gave a wrong result on new data."
      finally:
          out.unlink(missing_ok=True)
          for p, data in saved.items():
              p.write_bytes(data)


  def test_processed_fleet_content():
      """The rows must hold the right values, however the numbers are written."""
      import csv
      with open("/home/user/processed_fleet.csv", newline="") as f:
          rows = [r for r in csv.reader(f) if r]
      assert rows[:1] == [["timestamp", "vehicle_id", "speed", "temp", "rolling_speed_avg"]]
      assert [r[:2] + [float(x) for x in r[2:]] for r in rows[1:]] == [
          ["2023-01-01T10:10:00", "V1", 55, 25, 50.0],
          ["2023-01-01T10:20:00", "V1", 60, 26, 51.67],
          ["2023-01-01T10:10:00", "V2", 65, 22, 60.0],
          ["2023-01-01T10:15:00", "V2", 70, 23, 63.33],
      ]
paths:
  editable_paths:
  - /home/user/raw_fleet_data.csv
