format: 1
made_for: sha256:184761ce9b5caa5ea7dabd012506b39bce62edd450813c86749e7b1cd5044bc9
reason: The verifier never ran the C++ program and never read the merged CSV. Added tests compare the CSV with the
  database, then compile the program and check its CSV and log on random telemetry.
add_to_instruction: '`process_telemetry.cpp` will also be compiled with `g++ -std=c++17` and run without arguments
  from `/home/user`, with other data of the same format in the two input files; that run must write `merged_output.csv`
  and `processing_log.json`.'
add_tests: |
  def _read_merged():
      with open("/home/user/merged_output.csv") as f:
          rows = [line.split(",") for line in f if line.strip()]
      return sorted((int(sec), machine.strip(), float(cpu), float(ram)) for sec, machine, cpu, ram in rows)


  def test_csv_matches_database():
      conn = sqlite3.connect("/home/user/telemetry.db")
      try:
          rows = conn.execute("SELECT epoch_sec, machine_id, avg_cpu_temp, avg_ram_usage FROM merged_telemetry").fetchall()
      finally:
          conn.close()
      assert _read_merged() == sorted(rows), "merged_output.csv and the database differ."


  def test_program_on_other_telemetry(tmp_path):
      import random, subprocess, time
      from pathlib import Path

      home, program = Path("/home/user"), str(tmp_path / "process_telemetry")
      build = subprocess.run(["g++", "-std=c++17", "process_telemetry.cpp", "-o", program, "-pthread"],
                             cwd=home, capture_output=True, text=True, timeout=240)
      assert build.returncode == 0, f"process_telemetry.cpp does not compile: {build.stderr[-500:]}"

      def readings():
          # The mean is a multiple of 0.5, so rounding to one decimal place is never in doubt.
          mean, step = random.randint(80, 160) / 2, random.randint(1, 6) / 2
          return mean, random.choice([[mean], [mean - step, mean + step], [mean - 2 * step, mean + step, mean + step]])

      def iso(sec):
          return time.strftime("%Y-%m-%dT%H:%M:%S", time.gmtime(sec))

      start = 1698849000 + random.randrange(20 * 86400)
      keys = random.sample([(start + s, f"m{m}") for s in range(12) for m in range(1, 4)], random.randint(12, 24))
      rows_a, rows_b, expected = [], [], []
      for i, (sec, machine) in enumerate(keys):
          cpu, temps = readings() if i % 3 != 0 else (0.0, [])
          ram, usages = readings() if i % 3 != 1 else (0.0, [])
          rows_a += [f"{iso(sec)}.{random.randrange(1000):03d}Z,{machine},{v:.1f}" for v in temps]
          rows_b += [f"{sec * 1000 + random.randrange(1000)},{machine},{v:.1f}" for v in usages]
          expected.append((sec, machine, cpu, ram))
      bad = [f"{iso(sec).replace('T', ' ')}Z,{machine},99.9" for sec, machine in keys[:random.randint(2, 5)]]
      bad += ["invalid_time_string,m1,0.0"] * random.randint(1, 3)
      counts = {"valid_rows_a": len(rows_a), "invalid_rows_a": len(bad), "rows_b": len(rows_b), "merged_groups": len(keys)}

      names = ["telemetry_a.csv", "telemetry_b.csv", "merged_output.csv", "processing_log.json", "telemetry.db"]
      saved = {home / name: (home / name).read_bytes() for name in names}
      try:
          (home / names[0]).write_text("\n".join(["ts_iso,machine_id,cpu_temp"] + sorted(rows_a + bad)) + "\n")
          (home / names[1]).write_text("\n".join(["ts_unix_ms,machine_id,ram_usage"] + sorted(rows_b)) + "\n")
          (home / names[2]).unlink()
          (home / names[3]).unlink()
          subprocess.run([program], cwd=home, stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
          assert _read_merged() == sorted(expected), "The program merged new telemetry wrongly."
          log = json.loads((home / names[3]).read_text())
          assert {key: log.get(key) for key in counts} == counts, "The program logged wrong counts for new telemetry."
      finally:
          for path, content in saved.items():
              path.write_bytes(content)
paths:
  editable_paths:
  - /home/user/telemetry_a.csv
  - /home/user/telemetry_b.csv
