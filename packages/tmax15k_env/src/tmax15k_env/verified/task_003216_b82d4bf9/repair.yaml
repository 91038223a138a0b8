format: 1
made_for: sha256:61db2480a7d811769bb06e1c3faa144e87a2272312a2efc4653505ae01c497eb
reason: The link had to be spelt with a trailing slash, and a monitor that never reads the log was paid. It is now
  tried on logs at and above the threshold.
add_tests: |
  import contextlib, os, random, re
  from pathlib import Path


  @contextlib.contextmanager
  def put_back(*paths):
      """Yields the files, and leaves them as they were."""
      paths = [Path(path) for path in paths]
      saved = {path: path.read_bytes() for path in paths if path.exists()}
      try:
          yield paths
      finally:
          for path in paths:
              path.write_bytes(saved[path]) if path in saved else path.unlink(missing_ok=True)


  def test_directories_and_symlink():
      assert os.path.isdir("/home/user/telemetry/config")
      assert os.path.islink("/home/user/active_logs")
      assert os.path.samefile("/home/user/active_logs", "/home/user/telemetry/logs")


  def test_the_monitor_counts_what_the_proxy_logged():
      headers = {"Authorization": f"Bearer {AUTH_TOKEN}"}
      with put_back("/home/user/telemetry/logs/proxy_access.log") as (log,):
          lines = log.read_text().splitlines(keepends=True)
          error, success = (next(line for line in lines if re.search(rf"\b{code}\b", line)) for code in (500, 200))
          for count in random.sample([0, THRESHOLD, THRESHOLD, THRESHOLD + 1, THRESHOLD + 1, THRESHOLD + 3] * 2, 12):
              log.write_text(success * random.randint(1, 9) + error * count)
              reply = requests.get(f"http://127.0.0.1:{MONITOR_PORT}/health", headers=headers, timeout=20)
              assert reply.status_code == (503 if count > THRESHOLD else 200)
