format: 1
made_for: sha256:fc45e11796bc15748cefe803907ad9a0865e4b49613db5da0004eb724a09adc4
reason: The verifier demanded the du output inside the log, which the instruction does not ask for, and it only
  searched the log for one word. The wrapper test now accepts the disk check wherever its output goes and compares
  all parsed entries on fresh logs. The parser is compared with a reference inside the test on unseeded data.
add_tests: |
  def test_run_alerts_execution():
      import os, random, re, subprocess
      from pathlib import Path
      wrapper = "/home/user/run_alerts.sh"
      sample, log = Path("/app/sample_logs.txt"), Path("/home/user/alert_output.log")
      assert os.access(wrapper, os.X_OK), "The wrapper is missing or not executable."
      saved = {p: p.read_bytes() for p in (sample, log) if p.exists()}
      levels = random.sample(["INFO", "WARN", "CRITICAL"] * 5, 15)
      rows = list(zip(random.sample(range(1000, 10000), 15), levels))
      try:
          sample.write_text("".join(f"2023-10-02 12:{i:02}:00 {pid} {level} Disk event\n"
                                    for i, (pid, level) in enumerate(rows)))
          log.unlink(missing_ok=True)
          run = subprocess.run([wrapper], stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=60)
          assert run.returncode == 0, run.stderr
          assert log.is_file(), "The wrapper did not write the log."
          content = log.read_text()
          assert re.findall(r"\d+-ENOSPC", content) == [f"{pid}-ENOSPC" for pid, level in rows if level == "CRITICAL"]
          # The disk usage may go anywhere, so a trace of the wrapper also counts as evidence of the check.
          if not re.search(r"\d[KMG]?\s+/home/user/mnt/data", content + run.stdout + run.stderr):
              trace = subprocess.run(["bash", "-x", wrapper], stdin=subprocess.DEVNULL,
                                     capture_output=True, text=True, timeout=60)
              seen = trace.stdout + trace.stderr + log.read_text()
              assert re.search(r"\bdu\b.*mnt/data", seen), "The wrapper does not check the disk usage."
      finally:
          for path, data in saved.items():
              path.write_bytes(data)


  def test_parse_metrics_fuzz_equivalence():
      import random, string, subprocess
      for _ in range(20):
          rows = [(random.randint(1000, 9999), random.choice(["INFO", "WARN", "CRITICAL"])) for _ in range(100)]
          text = "".join(f"2023-10-{random.randint(10, 31)} 12:{random.randint(10, 59)}:00 {pid} {level} "
                         f"{''.join(random.choices(string.ascii_lowercase, k=15))}\n" for pid, level in rows)
          run = subprocess.run(["/home/user/parse_metrics.sh"], input=text, capture_output=True, text=True, timeout=30)
          assert run.returncode == 0, run.stderr
          assert run.stdout == "".join(f"{pid}-ENOSPC\n" for pid, level in rows if level == "CRITICAL")
paths:
  editable_paths:
  - /app/sample_logs.txt
