format: 1
made_for: sha256:fff7f86e766be921242e300b6a20a9b34e24c980f2809d31781e28cebb6436fe
reason: Constant replies and an empty setup script were paid. The new tests rerun the setup with random migrations,
  change the factor and the library, and compare whole responses. The setup now always starts without a database,
  so that an earlier run by the agent does no harm.
add_to_instruction: The checks will remove `data.db` and `api_handler.sh` and run `setup_and_run.sh` again, also
  with further migration files. They will also change the stored factor and replace the `v1` library with another
  build.
add_tests: |
  import json, os, random, sqlite3, subprocess
  from pathlib import Path
  import pytest

  _P = Path("/home/user/project")

  def _setup():
      for name in ("data.db", "api_handler.sh"):
          (_P / name).unlink(missing_ok=True)
      subprocess.run([str(_P / "setup_and_run.sh")], cwd=_P, stdin=subprocess.DEVNULL, capture_output=True, timeout=60, check=True)

  @pytest.fixture(scope="session", autouse=True)
  def run_setup_script():
      _setup()

  def _sql(query):
      db = sqlite3.connect(_P / "data.db")
      with db:
          rows = db.execute(query).fetchall()
      db.close()
      return rows

  def _request(line):
      r = subprocess.run([str(_P / "api_handler.sh")], cwd=_P, input=line + "\r\nHost: localhost\r\n\r\n", capture_output=True, text=True, timeout=20)
      head, _, body = r.stdout.partition("\n\n")
      return head.split("\n")[0].strip(), body.strip()

  def test_fresh_migrations_in_order():
      steps = {_P / "migrations" / f"{n}_step.sql": random.randint(1, 99) for n in random.sample(range(10, 99), 4)}
      want = 7
      for path in sorted(steps):
          want = want * 3 + steps[path]
      try:
          for path, k in steps.items():
              path.write_text(f"UPDATE settings SET factor = factor * 3 + {k};\n")
          _setup()
          assert _sql("SELECT factor FROM settings") == [(want,)]
      finally:
          for path in steps:
              path.unlink(missing_ok=True)
          _setup()

  def test_fresh_library_and_factor(tmp_path):
      lib = _P / "libs/v1/libcalc.so"
      saved = lib.read_bytes()
      a, b = random.randint(4, 99), random.randint(1, 999)
      subprocess.run(["gcc", "-shared", "-fPIC", "-xc", "-", "-o", str(tmp_path / "l.so")], input=f"int calculate(int x) {{ return x * {a} + {b}; }}", text=True, check=True)
      try:
          lib.write_bytes((tmp_path / "l.so").read_bytes())
          for x in random.sample(range(10, 9999), 3):
              out = subprocess.check_output([str(_P / "run_calc.sh"), str(x + 1)], cwd=_P, text=True, timeout=20)
              assert out.strip() == str((x + 1) * a + b)
              _sql(f"UPDATE settings SET factor = {x}")
              status, body = _request("GET /calculate HTTP/1.1")
              assert status == "HTTP/1.1 200 OK"
              assert json.loads(body) == {"result": x * a + b}
      finally:
          lib.write_bytes(saved)
          _sql("UPDATE settings SET factor = 7")

  def test_other_requests_get_empty_404():
      for line in (f"GET /{os.urandom(4).hex()} HTTP/1.1", "POST /calculate HTTP/1.1", "GET /calculated HTTP/1.1"):
          assert _request(line) == ("HTTP/1.1 404 Not Found", "")
