format: 1
made_for: sha256:58387eda250a0fb3aa39ac4b2bd63a7ab1d1e559ebc98244e22960fa5f92f1f5
reason: The verifier only looked for files and fixed words. It now queries the running daemon, rebuilds and runs
  the mended source, checks that the backup predates the change, and runs the monitor on empty and filled logs.
add_tests: |
  import socket, subprocess, tarfile, time
  from pathlib import Path

  _M = Path("/home/user/migration")
  _LOG = _M / "logs/app.log"

  def _assert_serves(path):
      before = _LOG.read_text().count("Request served")
      with socket.socket(socket.AF_UNIX) as s:
          s.settimeout(10)
          s.connect(str(path))
          s.sendall(b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n")
          head, _, body = s.makefile("rb").read().partition(b"\r\n\r\n")
      assert head.startswith(b"HTTP/1.1 200") and body == b"Hello Server!"
      assert _LOG.read_text().count("Request served") > before, "The request was not logged."
      return body

  def test_backup_holds_the_original_source():
      with tarfile.open(_M / "backup/src_backup.tar.gz") as tar:
          texts = [tar.extractfile(m).read() for m in tar if m.isfile() and Path(m.name).name == "server.c"]
      assert any(b"wrong.sock" in t and b"accept(" in t and b"backend.sock" not in t for t in texts)

  def test_daemon_really_serves():
      pid = int((_M / "daemon.pid").read_text())
      assert b"backend_daemon" in Path(f"/proc/{pid}/cmdline").read_bytes()
      binary = (_M / "bin/backend_daemon").read_bytes()
      assert binary.startswith(b"\x7fELF") and b"accept" in binary
      assert (_M / "test_response.txt").read_bytes().strip() == _assert_serves(_M / "socket/backend.sock")

  def test_source_builds_a_working_daemon(tmp_path):
      # The rebuilt copy gets another socket name, so that the running daemon is left alone.
      source, exe, path = tmp_path / "server.c", tmp_path / "server", _M / "socket/rebuilt.sock"
      text = (_M / "src/server.c").read_text()
      assert "backend.sock" in text
      source.write_text(text.replace("backend.sock", path.name))
      subprocess.run(["gcc", "-I", str(_M / "src"), str(source), "-o", str(exe)], check=True, timeout=60)
      proc = subprocess.Popen([str(exe)], cwd=_M)
      try:
          for _ in range(100):
              try:
                  _assert_serves(path)
                  return
              except (FileNotFoundError, ConnectionRefusedError):
                  time.sleep(0.05)
          assert False, "The rebuilt daemon does not listen in the socket folder."
      finally:
          proc.kill()
          proc.wait()
          path.unlink(missing_ok=True)

  def test_monitor_follows_the_log_size():
      status = _M / "status.txt"
      saved = {p: p.read_bytes() for p in (_LOG, status)}
      try:
          for content in (b"", b"x", b"", saved[_LOG]):
              _LOG.write_bytes(content)
              status.unlink(missing_ok=True)
              subprocess.run(["bash", str(_M / "monitor.sh")], cwd=_M, capture_output=True, timeout=20)
              active = status.exists() and status.read_text().strip() == "Log Active"
              assert active == bool(content)
      finally:
          for p, content in saved.items():
              p.write_bytes(content)
