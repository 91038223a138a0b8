format: 1
made_for: sha256:5b5b12bcae2608ca0ed9af761afe28e8d496cfa7a3ecd0f5ec55799a262f6bb5
reason: The verifier needed the file command, which the image lacks, trusted an editable test suite, and accepted
  invented benchmark figures. The repair rebuilds and loads the library, requires the suite to fail on a faulty
  library, and runs the benchmark against a library that records its calls. A single timed run refused an honest
  solution that passes when run again, so the benchmark now gets up to three runs.
add_to_instruction: Leave `smuggler.c`, `smuggler.py` and `server.go` unchanged. The checks will run the test suite
  and `python3 /home/user/benchmark.py` again with other builds of `libsmuggler.so`, in which some calls fail.
add_tests: |
  import contextlib, json, os, random, shutil, socket, subprocess, time
  from pathlib import Path

  _ROOT = Path("/home/user/smuggler")
  _LIB = _ROOT / "libsmuggler.so"
  _PROBE = r"""
  #include <arpa/inet.h>
  #include <stdio.h>
  #include <stdlib.h>
  #include <unistd.h>
  int init_smuggler(void) { char *m = getenv("SMUGGLER_MODE"); return m && *m; }
  int send_fuzz(const char *host, int port) {
      static int calls;
      int ok = rand() % 100 < RATE, up = 0;
      if (calls++ % 20 == 0 && port == 8080) {
          struct sockaddr_in a = {AF_INET, htons(8080), {htonl(INADDR_LOOPBACK)}};
          int s = socket(AF_INET, SOCK_STREAM, 0);
          up = !connect(s, (struct sockaddr *)&a, sizeof a);
          close(s);
      }
      FILE *f = fopen(LOG, "a");
      if (f) {
          fprintf(f, "%d%s", ok, up ? "u" : "");
          fclose(f);
      }
      usleep(2000);
      return ok;
  }
  """

  @contextlib.contextmanager
  def _probe_library(tmp, rate):
      """Swap in a library that records its calls and succeeds in the given percentage of them."""
      log, saved = tmp / "calls", _LIB.read_bytes()
      log.write_text("")
      (tmp / "p.c").write_text(_PROBE)
      subprocess.run(["gcc", "-shared", "-fPIC", f"-DRATE={rate}", f'-DLOG="{log}"', "-o", "p.so", "p.c"],
                     cwd=tmp, check=True)
      try:
          _LIB.write_bytes((tmp / "p.so").read_bytes())
          yield log
      finally:
          _LIB.write_bytes(saved)

  def _python(args, cwd, **extra):
      env = {k: v for k, v in os.environ.items() if k != "SMUGGLER_MODE"}
      return subprocess.run(["python3", *args], cwd=cwd, env={**env, **extra}, timeout=60,
                            stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL).returncode

  def test_libsmuggler_compiled(tmp_path):
      """Both the delivered library and a clean build must load and work."""
      copy = tmp_path / "build"
      shutil.copytree(_ROOT, copy, ignore=shutil.ignore_patterns("*.o", "*.so"))
      subprocess.run(["make"], cwd=copy, check=True, timeout=60)
      code = ["-c", "import smuggler; assert smuggler.send_fuzz('127.0.0.1', 8080) == 1"]
      for folder in (_ROOT, copy):
          assert _python(code, folder, SMUGGLER_MODE="CI") == 0, "The library does not load."

  def test_python_tests_pass(tmp_path):
      """The suite must pass in a clean environment and must still notice a faulty library."""
      suite = ["-m", "unittest", "discover", "tests"]
      assert _python(suite, _ROOT) == 0, "The suite fails."
      with _probe_library(tmp_path, 0) as log:
          assert _python(suite, _ROOT) != 0 and log.read_text(), "The suite no longer tests send_fuzz."

  def _listening():
      with socket.socket() as s:
          return s.connect_ex(("127.0.0.1", 8080)) == 0

  def _check_benchmark(tmp_path):
      out = Path("/home/user/benchmark.json")
      saved = out.read_bytes()
      try:
          out.unlink()
          with _probe_library(tmp_path, random.randint(40, 80)) as log:
              start = time.monotonic()
              code = _python(["/home/user/benchmark.py"], "/home/user", SMUGGLER_MODE="CI")
              elapsed = time.monotonic() - start
          assert code == 0, f"The benchmark exited with status {code}."
          assert out.is_file(), "The benchmark wrote no report."
          data, calls = json.loads(out.read_text()), log.read_text()
      finally:
          out.write_bytes(saved)
      assert set(data) == {"status", "duration", "requests_sent"} and data["status"] == "success", "The report is malformed."
      assert 2.9 <= data["duration"] <= elapsed + 0.5, "The duration is wrong."
      assert calls.count("1") > 20 and abs(data["requests_sent"] - calls.count("1")) <= 3, "The count is wrong."
      assert "u" in calls, "The server was not listening during the benchmark."
      for _ in range(30):
          if not _listening():
              break
          time.sleep(0.1)
      assert not _listening(), "The server was left running."

  def test_benchmark_really_runs(tmp_path):
      """The benchmark must run the server, count the successful calls and stop the server."""
      assert b"Go buildinf" in Path("/home/user/target/server").read_bytes(), "The server was not built by Go."
      # A busy machine can spoil a timed run, so one correct run out of three is enough.
      for remaining in (2, 1, 0):
          try:
              _check_benchmark(tmp_path)
              return
          except (AssertionError, subprocess.TimeoutExpired):
              if not remaining:
                  raise
paths:
  input_paths:
  - /home/user/smuggler/smuggler.c
  - /home/user/smuggler/smuggler.py
  - /home/user/target/server.go
closes:
- trusts-agent-checks
