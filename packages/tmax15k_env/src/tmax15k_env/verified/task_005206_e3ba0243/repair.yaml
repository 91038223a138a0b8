format: 1
made_for: sha256:9ae59dd4e67140912e4dc8bd04f1ad407b06164d66bedde9e73fc9ccf602c129
reason: The manager was never run, so files typed from the instruction were paid. The test now starts and stops
  it twice, once without a certificate, and fetches a fresh file over TLS.
add_to_instruction: The checks will also run `manager.py start` and `manager.py stop` again, with and without an
  existing certificate, and fetch other files from `public`.
add_tests: |
  import contextlib, os, signal, socket, ssl, subprocess, time, urllib.request
  from pathlib import Path

  _BASE = Path("/home/user/deploy_system")

  def _manager(command):
      subprocess.run(["python3", str(_BASE / "manager.py"), command], cwd=_BASE, timeout=40,
                     stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)

  def _soon(condition, message):
      end = time.time() + 10
      while not condition():
          assert time.time() < end, message
          time.sleep(0.1)

  def _listening():
      with contextlib.suppress(OSError), socket.create_connection(("localhost", 9443), timeout=2):
          return True
      return False

  def _running(pid):
      with contextlib.suppress(OSError):
          return Path(f"/proc/{pid}/stat").read_text().rsplit(")", 1)[1].split()[0] != "Z"
      return False

  def test_manager_lifecycle():
      cert, key, log, pid_file = (_BASE / n for n in ("cert.pem", "key.pem", "app.log", "app.pid"))
      saved = {p: p.read_bytes() for p in (cert, key, log)}
      page, pid, first = _BASE / "public" / (os.urandom(6).hex() + ".txt"), None, None
      try:
          for p in saved:
              p.unlink()
          for _ in range(2):
              page.write_text(os.urandom(16).hex())
              _manager("start")
              _soon(lambda: _listening() and pid_file.exists(), "The server did not start.")
              pid = int(pid_file.read_text())
              assert _running(pid) and log.exists()
              first = first or cert.read_text()
              assert cert.read_text() == first, "An existing certificate was replaced."
              context = ssl.create_default_context(cafile=str(cert))
              context.check_hostname = False
              with urllib.request.urlopen(f"https://localhost:9443/{page.name}", context=context, timeout=10) as r:
                  assert r.read() == page.read_bytes()
              _manager("stop")
              _soon(lambda: not (_running(pid) or _listening() or pid_file.exists()), "The server was not stopped cleanly.")
              pid = None
          details = subprocess.check_output(["openssl", "x509", "-in", str(cert), "-noout", "-text"], text=True).replace(" ", "")
          assert "CN=localhost" in details and "2048bit" in details
      finally:
          if pid and pid > 1 and _running(pid):
              os.kill(pid, signal.SIGKILL)
          page.unlink(missing_ok=True)
          for p, data in saved.items():
              p.write_bytes(data)
