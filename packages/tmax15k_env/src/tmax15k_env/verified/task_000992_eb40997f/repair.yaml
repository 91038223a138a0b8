format: 1
made_for: sha256:a9fe30056b488cc08ab4d619d99d9a4e5e5c123977997af8971a0a6e1dc228c0
reason: The passphrase was only searched for in the header, nothing was built, and any refusal counted. The repair
  checks the macro's value, rebuilds the project with a random passphrase and tries that build, and compares the
  live server's whole replies for right and wrong passwords.
add_tests: |
  import base64, random, shutil, socket, string, subprocess, time
  from pathlib import Path

  _SRC = "/home/user/server_src"

  def _ask(port, password):
      token = base64.b64encode(f"admin:{password}".encode()).decode()
      with socket.create_connection(("127.0.0.1", port), timeout=5) as s:
          s.sendall(f"GET /secure HTTP/1.0\r\nAuthorization: Basic {token}\r\n\r\n".encode())
          head, _, body = s.makefile("rb").read().partition(b"\r\n\r\n")
      return head.split(b"\r\n")[0], body

  _GRANTED = (b"HTTP/1.1 200 OK", b"Access Granted\n")
  _DENIED = (b"HTTP/1.1 401 Unauthorized", b"Denied\n")

  def _word():
      return "".join(random.choices(string.ascii_lowercase, k=9))

  def test_auth_h_updated():
      """The macro must expand to the spoken word and nothing else."""
      out = subprocess.run(["gcc", "-E", "-P", "-I", _SRC, "-"], text=True, capture_output=True, check=True,
                           input='#include "auth.h"\nSECRET_PASSPHRASE\n').stdout
      assert out.strip().splitlines()[-1].strip() == '"sunflower"'

  def test_bench_results_exist():
      assert "Benchmark complete." in Path("/home/user/bench_results.txt").read_text()

  def test_server_rejects_bad_auth():
      """Only the passphrase may open the running server."""
      assert _ask(8080, "sunflower") == _GRANTED
      for word in ["CHANGEME", "wrongpassword", "butterfly", "pineapple"] + [_word() for _ in range(5)]:
          assert _ask(8080, word) == _DENIED

  def test_project_builds_from_source(tmp_path):
      """The Makefile must build a working server, here with another passphrase."""
      assert Path(_SRC, "http_server").read_bytes().startswith(b"\x7fELF"), "The server was not built."
      work = tmp_path / "src"
      shutil.copytree(_SRC, work, ignore=shutil.ignore_patterns("*.o", "http_server", "test_suite", "bench_suite"))
      word = _word()
      header = work / "auth.h"
      header.write_text(header.read_text().replace("sunflower", word))
      r = subprocess.run(["make", "http_server", "test", "bench"], cwd=work, capture_output=True, text=True, timeout=120)
      assert r.returncode == 0, r.stderr[-800:]
      assert "Tests passed." in r.stdout and "Benchmark complete." in r.stdout
      with socket.socket() as s:
          s.bind(("127.0.0.1", 0))
          port = s.getsockname()[1]
      proc = subprocess.Popen([str(work / "http_server"), str(port)], cwd=work)
      try:
          reply = None
          for _ in range(100):
              try:
                  reply = _ask(port, word)
                  break
              except ConnectionRefusedError:
                  time.sleep(0.05)
          assert reply == _GRANTED
          assert _ask(port, "sunflower") == _DENIED
      finally:
          proc.kill()
          proc.wait()
