format: 1
made_for: sha256:3afbd7a2b63649b189db4a83922bffad48de4e7612e644722e9e0e9a79a712ac
reason: Neither program was run and any fixed reply was paid. New tests run both programs on a library with a random
  symbol and formula, and check that Nginx has no answer while server.py is paused.
add_to_instruction: '`python3 parser.py` must print the symbol name, and `server.py` must discover the symbol each
  time it starts. Run the server as `python3 server.py`. The tests will pause it briefly to check the proxy, and
  will run both scripts again on another `libcalc.so` with a different mangled name (with the port that the server
  binds mapped to a free one).'
add_tests: |
  def _get_port(port, timeout=5):
      import urllib.request
      with urllib.request.urlopen("http://127.0.0.1:%d/" % port, timeout=timeout) as response:
          return response.read().decode().strip(), response.headers.get("Server", "").lower()


  def test_proxy_depends_on_the_python_server():
      """While server.py is paused, Nginx must have no answer."""
      import contextlib, os, signal
      assert "nginx" in _get_port(8080)[1], "Port 8080 is not served by Nginx."
      pids = []
      for pid in filter(str.isdigit, os.listdir("/proc")):
          with contextlib.suppress(OSError), open("/proc/%s/cmdline" % pid, "rb") as f:
              args = [os.path.basename(a) for a in f.read().split(b"\0")]
              if args[0].startswith(b"python") and b"server.py" in args:
                  pids.append(int(pid))
      assert pids, "server.py is not running."
      answered = False
      try:
          for pid in pids:
              os.kill(pid, signal.SIGSTOP)
          # Several tries allow for the signal taking a moment to arrive.
          with contextlib.suppress(OSError):
              for _ in range(20):
                  _get_port(8080, timeout=0.5)
              answered = True
      finally:
          for pid in pids:
              os.kill(pid, signal.SIGCONT)
      assert not answered, "Nginx answers without the Python server."


  def test_programs_on_another_library(tmp_path):
      """Both programs must work with a library that has another symbol and another formula."""
      import os, random, socket, subprocess, time
      from pathlib import Path
      project = Path("/home/user/project")
      lib, aside, result = project / "libcalc.so", project / "libcalc.so.aside", project / "result.json"
      symbol, m, k = "sys_asm_calc_" + os.urandom(4).hex(), random.randint(10, 999), random.randint(10, 999)
      (tmp_path / "new.c").write_text("int %s(int a, int b) { return a * %d + b * %d; }\n" % (symbol, m, k))
      subprocess.run(["gcc", "-shared", "-fPIC", "new.c", "-o", "new.so"], cwd=tmp_path, check=True, timeout=60)
      with socket.socket() as s:
          s.bind(("127.0.0.1", 0))
          port = s.getsockname()[1]
      launcher = ("import runpy, socket, sys\n"
                  "bind = socket.socket.bind\n"
                  "socket.socket.bind = lambda s, a: bind(s, (a[0], %d))\n"
                  "sys.argv = ['/home/user/project/server.py']\n"
                  "runpy.run_path(sys.argv[0], run_name='__main__')\n" % port)
      saved, server = result.read_bytes(), None
      lib.rename(aside)
      try:
          lib.write_bytes((tmp_path / "new.so").read_bytes())
          lib.chmod(0o755)
          run = subprocess.run(["python3", str(project / "parser.py")], cwd=project, stdin=subprocess.DEVNULL,
                               capture_output=True, text=True, timeout=30)
          assert symbol in run.stdout, "parser.py does not print the symbol."
          server = subprocess.Popen(["python3", "-c", launcher], cwd=project, stdin=subprocess.DEVNULL,
                                    stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
          deadline = time.time() + 20
          while True:
              try:
                  assert _get_port(port)[0] == str(5 * m + 7 * k)
                  break
              except OSError:
                  assert not server.poll() and time.time() < deadline, "server.py does not start."
                  time.sleep(0.05)
      finally:
          if server:
              server.kill()
              server.wait()
          aside.replace(lib)
          result.write_bytes(saved)
paths:
  editable_paths:
  - /home/user/project/libcalc.so
