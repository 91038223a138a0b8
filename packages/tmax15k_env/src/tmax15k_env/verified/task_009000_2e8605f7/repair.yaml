format: 1
made_for: sha256:443d418646c8a1e9af773c0a15ab591b944f639721cd48c0ac5334c9d5949a95
reason: The log and one fixed reply were only searched for a substring, and the library was never called. The log
  and the replies to random queries are now compared whole, the library is called directly, and server.py is started
  against another library to show that it really uses it.
add_to_instruction: The log must hold only the response body. The tests will query the running server with other
  values, and will also start a second copy of `server.py` from `/home/user/app`, redirected to another port and
  to another build of the library, to check that its replies come from the C function.
add_tests: |
  import random, re, socket, subprocess, sys, time, urllib.request

  def _result_value(text):
      match = re.fullmatch(r"Result: (-?\d+\.\d+)", text.strip())
      assert match, f"Expected exactly 'Result: <value>', got {text[:100]!r}."
      return float(match.group(1))

  def _check_server(port, offset):
      for _ in range(5):
          x, y = random.randint(-80, 80) / 4, random.randint(-80, 80) / 4
          with urllib.request.urlopen(f"http://127.0.0.1:{port}/eval?x={x}&y={y}", timeout=10) as response:
              assert response.status == 200
              assert _result_value(response.read().decode()) == pytest.approx(x**3 + y*y - x*y + offset, abs=1e-6)

  def test_release_test_log():
      with open("/home/user/app/release_test.log") as f:
          assert _result_value(f.read()) == 61.0

  def test_server_eval_endpoint():
      _check_server(8080, 0)

  def test_library_evaluates():
      x, y = random.uniform(-9, 9), random.uniform(-9, 9)
      code = ("import ctypes as c; f = c.CDLL('/home/user/app/libmathcore.so').evaluate; f.restype = c.c_double; "
              f"print(f(c.c_double({x}), c.c_double({y})))")
      run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, timeout=30)
      assert run.returncode == 0, run.stderr
      assert float(run.stdout) == pytest.approx(x**3 + y*y - x*y, abs=1e-6)

  _LAUNCHER = """
  import ctypes, runpy, socket, sys
  library, port = sys.argv[1], int(sys.argv[2])
  load, bind = ctypes.CDLL.__init__, socket.socket.bind
  ctypes.CDLL.__init__ = lambda self, name, *a, **k: load(self, library if "libmathcore" in str(name) else name, *a, **k)
  socket.socket.bind = lambda self, address: bind(self, (address[0], port))
  sys.argv = ["/home/user/app/server.py"]
  runpy.run_path(sys.argv[0], run_name="__main__")
  """

  def test_server_uses_library(tmp_path):
      """A second copy of the server, given another library, must return that library's values."""
      offset = random.randint(1, 9999)
      source, library = tmp_path / "other.c", tmp_path / "other.so"
      source.write_text(f"double evaluate(double x, double y) {{ return x*x*x + y*y - x*y + {offset}; }}\n")
      subprocess.run(["gcc", "-shared", "-fPIC", str(source), "-o", str(library)], check=True, timeout=120)
      with socket.socket() as s:
          s.bind(("127.0.0.1", 0))
          port = s.getsockname()[1]
      server = subprocess.Popen([sys.executable, "-c", _LAUNCHER, str(library), str(port)], cwd="/home/user/app",
                                stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
      try:
          deadline = time.time() + 30
          while True:
              try:
                  socket.create_connection(("127.0.0.1", port), timeout=5).close()
                  break
              except OSError:
                  assert server.poll() is None and time.time() < deadline, "server.py did not start."
                  time.sleep(0.05)
          _check_server(port, offset)
      finally:
          server.kill()
          server.wait()
