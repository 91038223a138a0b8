format: 1
made_for: sha256:fa7ae300820b6df67e46d763762414621ca0f61b2d27779d447de3efbe7d61c1
reason: The large log repeated one fixed block of ten lines, so sampling or canned totals were paid. The log now
  has a random length, statuses and sizes. A small log and a missing log are checked too, and a slow timing is repeated
  before it counts.
add_tests: |
  import json, random, subprocess, time
  from collections import Counter
  from pathlib import Path

  _BASE = Path("/home/user/observability")
  _LOG, _OUT = _BASE / "logs/access.log", _BASE / "metrics/summary.json"
  _KEYS = ["status_2xx", "status_3xx", "status_4xx", "status_5xx", "total_bytes"]

  def _write_random_log(count):
      pool = {}
      for _ in range(1500):
          status = random.choice([200, 200, 200, 201, 206, 301, 302, 304, 400, 403, 404, 500, 502, 503])
          size = 0 if status // 100 == 3 else random.randint(100, 5000)
          request = random.choice(["GET /", "GET /a", "POST /api", "GET /404"])
          pool[f'127.0.0.{random.randint(1, 99)} - - [10/Oct/2000:13:55:36 -0700] "{request} HTTP/1.1" {status} {size}\n'] = status, size
      lines = random.choices(list(pool), k=count)
      _LOG.parent.mkdir(exist_ok=True)
      _LOG.write_text("".join(lines))
      expected = dict.fromkeys(_KEYS, 0)
      for line, n in Counter(lines).items():
          status, size = pool[line]
          expected[f"status_{status // 100}xx"] += n
          expected["total_bytes"] += n * size
      return expected

  def _collect():
      _OUT.unlink(missing_ok=True)
      start = time.monotonic()
      subprocess.run(["bash", str(_BASE / "collector.sh")], env={"PWD": "/tmp"}, cwd="/tmp", check=True,
                     stdin=subprocess.DEVNULL, capture_output=True, timeout=15)
      seconds = time.monotonic() - start
      data = json.loads(_OUT.read_text())
      return {key: data.get(key) for key in _KEYS}, seconds

  def test_collector_performance_and_correctness():
      # A slow run is repeated on a new log, so that a busy machine does not fail a fast script.
      for _ in range(3):
          expected = _write_random_log(random.randint(450_000, 500_000))
          got, seconds = _collect()
          assert got == expected
          if seconds <= 1.5:
              return
      assert False, f"The collector took {seconds:.2f} seconds."

  def test_small_log_file():
      expected = _write_random_log(random.randint(20, 200))
      assert _collect()[0] == expected

  def test_missing_log_file():
      _LOG.unlink(missing_ok=True)
      try:
          assert _collect()[0] == dict.fromkeys(_KEYS, 0)
      finally:
          _LOG.touch()
paths:
  editable_paths:
  - /home/user/observability/collector.sh
