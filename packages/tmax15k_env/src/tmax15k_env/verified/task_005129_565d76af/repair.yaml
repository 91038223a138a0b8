format: 1
made_for: sha256:30d13b6ec716d48460878fe17fa8de3c5315347abb9142c12ade3b141a75d83e
reason: The library, its source and the Makefile were never used, and the API saw only two fixed requests. The library
  is now rebuilt and called on random versions, the API gets random requests, and a second copy of the server must
  return what the C function chooses.
add_to_instruction: The tests will also run `make` in a copy of the workspace, call `get_latest_version` directly,
  and start a second, foreground copy of `resolver_api.py` with another build of the library to check that the answer
  comes from the C function.
add_tests: |
  def _version_lists():
      import random
      for fixed in (0, 1, 2) * 4:
          prefix = [random.randint(0, 20) for _ in range(fixed)]
          versions = list({tuple(prefix + [random.randint(0, 120) for _ in range(3 - fixed)]) for _ in range(12)})
          random.shuffle(versions)
          yield ["%d.%d.%d" % v for v in versions], "%d.%d.%d" % max(versions)


  def _resolve(url, versions):
      request = urllib.request.Request(url, json.dumps({"versions": versions}).encode(), {"Content-Type": "application/json"})
      with urllib.request.urlopen(request, timeout=10) as response:
          return json.load(response)["latest"]


  def test_api_on_random_versions():
      for versions, latest in _version_lists():
          assert _resolve(API_URL, versions) == latest


  def test_library_and_its_build(tmp_path):
      import shutil
      import subprocess
      import sys
      assert os.path.isfile(os.path.join(WORKSPACE_DIR, "semver.c"))
      copy = tmp_path / "copy"
      shutil.copytree(WORKSPACE_DIR, copy, ignore=shutil.ignore_patterns("*.so", "*.o"))
      build = subprocess.run(["make"], cwd=copy, capture_output=True, text=True, timeout=120)
      assert build.returncode == 0, build.stderr
      assert (copy / "libsemver.so").is_file(), "make does not build the library."
      caller = ("import ctypes as c, json, sys\n"
                "f = c.CDLL(sys.argv[1]).get_latest_version\n"
                "f.restype = c.c_char_p\n"
                "print(json.dumps([f((c.c_char_p * len(v))(*map(str.encode, v)), len(v)).decode() for v in json.load(sys.stdin)]))")
      lists, expected = zip(*_version_lists())
      for library in (LIB_PATH, str(copy / "libsemver.so")):
          run = subprocess.run([sys.executable, "-c", caller, library], input=json.dumps(lists), capture_output=True, text=True, timeout=30)
          assert run.returncode == 0, run.stderr
          assert json.loads(run.stdout.splitlines()[-1]) == list(expected)


  def test_server_takes_its_answer_from_the_library(tmp_path):
      import signal
      import socket
      import subprocess
      import sys
      import time
      from pathlib import Path
      # A second copy of the server gets a free port and a library that always picks the second version.
      (tmp_path / "other.c").write_text("const char *get_latest_version(const char **v, int n) { return v[n > 1]; }\n")
      subprocess.run(["gcc", "-shared", "-fPIC", "other.c", "-o", "other.so"], cwd=tmp_path, check=True)
      with socket.socket() as s:
          s.bind(("127.0.0.1", 0))
          port = s.getsockname()[1]
      launcher = f"""
  import ctypes, runpy, socket
  load, bind = ctypes.CDLL.__init__, socket.socket.bind
  ctypes.CDLL.__init__ = lambda s, name, *a, **k: load(s, {str(tmp_path / 'other.so')!r} if 'libsemver' in str(name) else name, *a, **k)
  socket.socket.bind = lambda s, address: bind(s, ('127.0.0.1', {port}))
  runpy.run_path({os.path.join(WORKSPACE_DIR, 'resolver_api.py')!r}, run_name='__main__')
  """
      saved = Path(LOG_PATH).read_bytes()
      server = subprocess.Popen([sys.executable, "-c", launcher], cwd=WORKSPACE_DIR, stdin=subprocess.DEVNULL,
                                stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, start_new_session=True)
      try:
          answer, deadline = None, time.time() + 30
          while answer is None and server.poll() is None and time.time() < deadline:
              try:
                  answer = _resolve(f"http://127.0.0.1:{port}/resolve", ["3.1.4", "2.7.1", "9.0.2", "1.6.1"])
              except OSError:
                  time.sleep(0.05)
          assert answer == "2.7.1", "The server does not return the choice of get_latest_version."
      finally:
          if server.poll() is None:
              os.killpg(server.pid, signal.SIGKILL)
          server.wait()
          Path(LOG_PATH).write_bytes(saved)
