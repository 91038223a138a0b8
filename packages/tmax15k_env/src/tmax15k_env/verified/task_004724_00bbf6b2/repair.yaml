format: 1
made_for: sha256:4745a3dc7f26b51aea0a88e3e97f72bc9b77768dbba4e81e985c3aeb791465ce
reason: The promised worker is not running and its script does not start, so honest brokers were refused. The test
  now runs its own worker on port 9000, compares all dispatched jobs for random scripts, and checks that a Rust
  program serves port 8080.
add_to_instruction: The worker on port 9000 may not be running while you work. The tests stop whatever listens on
  that port and start their own worker there, so your server must connect for each `RUN` or reconnect when needed.
  If crates cannot be fetched, use the standard library alone.
add_tests: |
  def _listening_pids(port):
      import contextlib, glob, os
      sockets = set()
      for table in glob.glob("/proc/net/tcp*"):
          with open(table) as f:
              sockets |= {"socket:[%s]" % c[9] for c in map(str.split, f)
                          if c[1].endswith(":%04X" % port) and c[3] == "0A"}
      pids = set()
      for link in glob.glob("/proc/[0-9]*/fd/*"):
          with contextlib.suppress(OSError):
              if os.readlink(link) in sockets:
                  pids.add(int(link.split("/")[2]))
      return pids


  def test_rust_project_exists():
      """The project must exist, and a Rust program must hold port 8080."""
      from pathlib import Path
      assert Path("/home/user/build_broker/Cargo.toml").is_file()
      is_rust = any(b"RUST_BACKTRACE" in Path("/proc/%d/exe" % pid).read_bytes() for pid in _listening_pids(8080))
      assert is_rust, "No Rust program listens on port 8080."


  def test_valid_target_parsing_and_rate_limiting():
      """Jobs must reach a worker that the test itself runs on port 9000."""
      import contextlib, json, os, signal, threading, time, urllib.error, urllib.request
      from websockets.sync.server import serve
      jobs, expected = [], []

      def worker(connection):
          with contextlib.suppress(Exception):
              for message in connection:
                  jobs.append(json.loads(message))

      def post(target, script):
          try:
              with urllib.request.urlopen("http://127.0.0.1:8080/api/build/" + target, script.encode(), timeout=15) as r:
                  return r.status
          except urllib.error.HTTPError as e:
              return e.code

      def build(target):
          cmd = "make -j2 " + os.urandom(4).hex()
          env = {"K" + os.urandom(3).hex().upper(): "-" + os.urandom(3).hex() for _ in range(2)}
          script = "ENV %s=%s\n\nCMD {}\nENV %s=%s\nRUN\nCMD ignore\nENV LATE=1" % sum(env.items(), ())
          assert post(target, script.format(cmd)) == 200
          expected.append({"target": target, "cmd": cmd, "env": env})

      for pid in _listening_pids(9000):
          with contextlib.suppress(ProcessLookupError):
              os.kill(pid, signal.SIGKILL)
      # The pause also lets any earlier rate limit run out.
      time.sleep(1.1)
      server = serve(worker, "127.0.0.1", 9000, close_timeout=1)
      threading.Thread(target=server.serve_forever, daemon=True).start()
      try:
          for attempt in range(5):
              start = time.monotonic()
              build("cpp")
              status = post("cpp", "CMD g++\nRUN")
              # A slow round says nothing about the limit, so it is repeated.
              if status == 429 or time.monotonic() - start < 0.9:
                  break
              expected.append({"target": "cpp", "cmd": "g++", "env": {}})
              time.sleep(1.1)
          assert status == 429
          assert post("rust", "CMD never") == 200
          time.sleep(1.1)
          build("cpp")
          build("rust")
          deadline = time.monotonic() + 5
          while len(jobs) < len(expected) and time.monotonic() < deadline:
              time.sleep(0.05)
          assert len(jobs) == len(expected) and all(job in jobs for job in expected)
      finally:
          threading.Thread(target=server.shutdown, daemon=True).start()
closes:
- setup-failed
