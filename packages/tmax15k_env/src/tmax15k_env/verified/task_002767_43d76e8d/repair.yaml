format: 1
made_for: sha256:2cf36a127e3aa4a0e33f7d519596914133d70e55ae20dcf4cfd1bfeca09bcc0d
reason: The reference program was an empty stub, so correct filters were refused and a silent program was paid.
  The filter is now run on fresh random logs and its parsed output is compared with rows worked out in the test,
  whatever the number formatting or quoting style.
remove_tests:
- test_oracle_binary_exists
- test_fuzz_equivalence
add_tests: |
  def test_filter_on_fresh_logs():
      import csv, io, random, string, subprocess
      binary = "/app/log-processor/target/release/log-processor"
      with open(binary, "rb") as f:
          assert f.read(4) == b"\x7fELF", "The executable is not a compiled program."
      pieces = list(string.ascii_letters + string.digits) + [" ", ",", '"', "\n", "\n", "\U0001F525", "\u00e9"]
      for case in range(24):
          text = io.StringIO()
          writer = csv.writer(text, lineterminator=("\n", "\r\n")[case % 3 == 0])
          writer.writerow(["timestamp", "ip", "message", "cpu_temp", "gpu_temp"])
          last, expected = {"cpu": 0.0, "gpu": 0.0}, []
          for n in range(random.randint(20, 120)):
              stamp = f"2023-10-01T{n // 60:02}:{n % 60:02}:{random.randrange(60):02}Z"
              prefix = ".".join(str(random.randint(1, 255)) for _ in range(3))
              message = "m" + "".join(random.choices(pieces, k=random.randint(4, 40))) + "z"
              temps = []
              for bit, sensor in enumerate(last):
                  missing = case >> bit & 1 if n == 0 else random.random() < 0.25
                  temps.append("" if missing else f"{random.uniform(30, 100):.1f}")
                  if not missing:
                      last[sensor] = float(temps[-1])
                  expected.append((stamp, prefix + ".XXX", message, sensor, last[sensor]))
              writer.writerow([stamp, f"{prefix}.{random.randint(1, 255)}", message, *temps])
          run = subprocess.run([binary], input=text.getvalue().encode(), capture_output=True, timeout=30)
          assert run.returncode == 0, run.stderr
          rows = [r for r in csv.reader(io.StringIO(run.stdout.decode(), newline="")) if r]
          assert rows and [c.strip() for c in rows[0]] == ["timestamp", "ip", "message", "sensor_type", "temperature"]
          # Number formatting and the order of the two sensors within an entry are left open.
          got = [(*r[:-1], round(float(r[-1]), 3)) for r in rows[1:]]
          assert [r[0] for r in got] == [r[0] for r in expected], "Entries are missing, extra or out of order."
          assert sorted(got) == expected
paths:
  unclassed_paths:
  - /opt/oracle/log_processor_oracle
