format: 1
made_for: sha256:9319065761b4d9cfe0257570411e14e280348ff87a27888dc5e73ec74ff7ecfd
reason: The program was never run. A new test runs the executable and a new build of the source on a random log.
add_to_instruction: The tests will also rebuild the program and run it without arguments with another log of the
  same format at `/home/user/server.log`.
add_tests: |
  def _check_alerts(alerts):
      with open("/home/user/alerts.txt") as f:
          assert [line.strip() for line in f if line.strip()] == [
              "ALERT: /api/v1/%s is experiencing degradation. Current 3-request rolling average is %dms." % a for a in alerts]


  def test_alerts_content():
      _check_alerts([("users", 516), ("users", 533), ("users", 566), ("login", 533), ("login", 566)])


  def test_program_on_fresh_log(tmp_path):
      """The executable and a new build of the source must both handle another log."""
      import random, subprocess
      from pathlib import Path
      rebuilt = str(tmp_path / "analyze")
      build = subprocess.run(["g++", "-std=c++17", "/home/user/analyze.cpp", "-o", rebuilt], capture_output=True, timeout=300)
      assert build.returncode == 0, build.stderr
      log, out = Path("/home/user/server.log"), Path("/home/user/alerts.txt")
      saved = {p: p.read_bytes() for p in (log, out)}
      requests = [(random.choice(["users", "login", "orders"]), random.randint(100, 900)) for _ in range(50)] + [("search", 500)] * 3
      windows, alerts = {}, []
      for name, latency in requests:
          windows[name] = (windows.get(name, []) + [latency])[-3:]
          if len(windows[name]) == 3 and sum(windows[name]) // 3 >= 500:
              alerts.append((name, sum(windows[name]) // 3))
      try:
          log.write_text("".join("[2023-10-15T14:32:%02dZ] %s /api/v1/%s %d\n" % (i, random.choice(["GET", "POST"]), *r)
                                 for i, r in enumerate(requests)))
          for program in ("/home/user/analyze", rebuilt):
              out.unlink()
              subprocess.run([program], cwd="/home/user", stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
              _check_alerts(alerts)
      finally:
          for p, data in saved.items():
              p.write_bytes(data)
paths:
  editable_paths:
  - /home/user/server.log
