format: 1
made_for: sha256:eb4b7d53230f290481e05d3d1cabbb2964304ede656702912eb725a603c1d39c
reason: The verifier relied on a reference program that the image lacks, so it refused honest work and paid a planted
  stub. The analyzer is now compared with the formula inside the test on fresh data, and a request must pass through
  Nginx and the application and reach Redis.
remove_tests:
- test_analyzer_fuzz_equivalence
add_tests: |
  import json
  import math
  import os
  import random
  import subprocess
  import urllib.request

  def test_requests_pass_through_all_services():
      import redis
      cache = redis.Redis(host="127.0.0.1", port=6379, socket_timeout=10)

      def pings():
          return cache.info("commandstats").get("cmdstat_ping", {}).get("calls", 0)

      for port in (8000, 8080):
          before = pings()
          with urllib.request.urlopen(f"http://127.0.0.1:{port}/compute", timeout=10) as response:
              assert json.load(response)["status"] == "success"
              if port == 8080:
                  assert "nginx" in response.headers.get("Server", "").lower()
          assert pings() > before, f"A request to port {port} did not reach Redis."

  def test_analyzer_on_fresh_latencies():
      script = "/home/user/analyzer.py"
      assert os.access(script, os.X_OK)
      checked = 0
      while checked < 20:
          values = [random.randint(-50, 1500) for _ in range(random.randint(5, 60))]
          values += [random.randint(1, 130) for _ in range(random.randint(3, 30))]
          values += random.sample([0, 1, 1000, 1001], 2)
          random.shuffle(values)
          valid = [v for v in values if 0 < v <= 1000]
          density = [sum(math.exp(-0.5 * ((x - v) / 10) ** 2) for v in valid) / (len(valid) * 10 * math.sqrt(2 * math.pi))
                     for x in (10, 50, 100)]
          # A leading minus sign looks like an option, and a value near a rounding half depends on the order of operations.
          if values[0] < 0 or any(abs(d * 1e6 % 1 - 0.5) < 1e-4 for d in density):
              continue
          run = subprocess.run(["python3", script, ",".join(map(str, values))], capture_output=True, text=True, timeout=20)
          assert run.returncode == 0, run.stderr
          assert run.stdout == ",".join("%.6f" % d for d in density), f"Wrong output for {values}."
          checked += 1
paths:
  unclassed_paths:
  - /opt/verifier/reference_analyzer.py
closes:
- missing-truth
