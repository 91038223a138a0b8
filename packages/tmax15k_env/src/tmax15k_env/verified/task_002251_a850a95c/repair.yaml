format: 1
made_for: sha256:090ba0557fe17a605d822c83d16b7aad962c7a566853d3b35030b9393809b3b6
reason: A canned health reply and an empty monitor were paid, and the few samples came in a fixed order. A health
  request must now reach Redis, the monitor is run on a fresh log, and the detector gets shuffled random samples
  with neutral names. The four stored samples are no longer used for grading.
add_to_instruction: The checks will also run `/home/user/monitor_logs.sh` on another `access.log` in Nginx's default
  format; it should print the addresses, one per line.
remove_tests:
- test_waf_detector_corpus
- test_monitor_logs_script_and_cron
add_tests: |
  import contextlib, os, random, shutil, subprocess, sys, tempfile

  @contextlib.contextmanager
  def _set_aside(*paths):
      """Move the paths out of the way, and put them back afterwards."""
      keep = tempfile.mkdtemp()
      for i, p in enumerate(paths):
          if os.path.lexists(p):
              shutil.move(p, f"{keep}/{i}")
      try:
          yield
      finally:
          for i, p in enumerate(paths):
              if os.path.isdir(p) and not os.path.islink(p):
                  shutil.rmtree(p)
              elif os.path.lexists(p):
                  os.remove(p)
              if os.path.lexists(f"{keep}/{i}"):
                  shutil.move(f"{keep}/{i}", p)
          shutil.rmtree(keep)

  import json, re, urllib.request
  import redis

  def test_health_request_reaches_flask_and_redis():
      client = redis.Redis("127.0.0.1", 6379, socket_timeout=5)
      def pings():
          return client.info("commandstats").get("cmdstat_ping", {}).get("calls", 0)
      before = pings()
      for _ in range(3):
          with urllib.request.urlopen("http://127.0.0.1:8080/api/health", timeout=10) as r:
              assert json.load(r) == {"status": "ok", "redis": "connected"}
              assert "nginx" in r.headers.get("Server", "")
      assert pings() >= before + 3, "The requests did not reach Redis."
      assert re.search(r"^[^#\n]*REDIS_HOST=[\"']?127\.0\.0\.1", open("/home/user/deploy/current/start.sh").read(), re.M)

  def test_detector_on_shuffled_samples(tmp_path):
      evil = ["../../etc/passwd", "img/../../app.py", "1 UNION SELECT 1,2,3", "7 union select name from users", "2 UnIoN SeLeCt 4",
              "x' OR 1=1", "admin' or 1=1 --", "<script>alert(1)</script>", "<SCRIPT>go()</SCRIPT>", "<ScRiPt>go()</sCrIpT>"]
      clean = ["hello", "report.pdf", "reunion", "selection", "description", "1", "docs/v1.2/index.html", "red or blue", "transcript", "order42"]
      samples = [(v, label, body) for vs, label in ((evil, "EVIL"), (clean, "CLEAN")) for v in vs for body in (False, True)]
      random.shuffle(samples)
      for value, label, body in samples:
          path, field = f"/api/item{random.randrange(9999)}", random.choice(["q", "name", "id"]) + "=" + value
          sample = tmp_path / (os.urandom(6).hex() + ".txt")
          sample.write_text(f"POST {path} HTTP/1.1\nHost: localhost\n\n{field}\n" if body else f"GET {path}?{field} HTTP/1.1\nHost: localhost\n")
          r = subprocess.run(["python3", "/home/user/waf_detector.py", str(sample)], capture_output=True, text=True, timeout=20)
          assert r.stdout.strip() == label, field

  def test_monitor_on_fresh_log():
      log, out = "/home/user/nginx/access.log", "/home/user/suspicious_ips.txt"
      codes = [403, 500, 200, 404, 302, 502] * 4
      random.shuffle(codes)
      ips = [f"10.{random.randrange(256)}.{random.randrange(256)}.{i + 1}" for i in range(len(codes))]
      with _set_aside(log, out):
          with open(log, "w") as f:
              for ip, code in zip(ips, codes):
                  size = 500 if code == 200 else random.randint(600, 999)
                  f.write(f'{ip} - - [10/Oct/2023:13:55:36 +0000] "GET /api/x HTTP/1.1" {code} {size} "-" "curl/7.88"\n')
          text = subprocess.run(["bash", "/home/user/monitor_logs.sh"], cwd="/home/user", capture_output=True, text=True, timeout=20).stdout
          if os.path.exists(out):
              text += open(out).read()
      assert set(re.findall(r"\d+\.\d+\.\d+\.\d+", text)) == {ip for ip, c in zip(ips, codes) if c in (403, 500)}

  def test_cron_job():
      assert os.access("/home/user/monitor_logs.sh", os.X_OK)
      tabs = "\n".join(subprocess.run(["crontab", "-l"] + u, capture_output=True, text=True).stdout for u in ([], ["-u", "user"]))
      assert re.search(r"^\s*\*/5\s.*monitor_logs\.sh.*suspicious_ips\.txt", tabs, re.M)
paths:
  unclassed_paths:
  - /home/user/corpora_hidden/clean
  - /home/user/corpora_hidden/evil
