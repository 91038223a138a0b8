format: 1
made_for: sha256:daf73e49f2213f3c91145ecee3281967d6c2adfb2feddd3bd4c2de3faaee97d8
reason: Any server that said the greeting passed, the backup was only searched for two lines, and neither program
  was run. The tests now check that Nginx relays a random reply from the socket, that the backend runs and starts,
  and that backup.py copies a changed configuration whole. The backup test demanded one spelling of the proxy_pass
  line and refused other working forms. It now asks only that the backup names the right socket, since other tests
  compare the backup whole and check the proxying live.
add_to_instruction: If `server.py` fails to start, mend it. The tests will briefly put other listeners on `app.sock`,
  one of them a new run of `server.py`, to check that Nginx really proxies to that socket. They will also add a
  comment to `nginx.conf`, delete the backup file and run `python3 /home/user/backup.py` again.
add_tests: |
  import contextlib, socket, subprocess, threading, time, urllib.request, uuid
  from pathlib import Path
  _CONF, _BAK, _SOCK = Path("/home/user/nginx/nginx.conf"), Path("/home/user/backup/nginx.conf.bak"), Path("/home/user/app/app.sock")

  def _check_backup():
      lines = lambda p: [line for line in p.read_text().splitlines() if line.strip()]
      assert _BAK.is_file(), "The backup file is missing."
      assert lines(_BAK) == lines(_CONF) + ["# BACKUP SUCCESSFUL"], "The backup is not the configuration plus the final line."

  def _ask_backend():
      with socket.socket(socket.AF_UNIX) as s:
          s.settimeout(10)
          s.connect(str(_SOCK))
          s.sendall(b"GET / HTTP/1.0\r\nHost: localhost\r\n\r\n")
          return s.makefile("rb").read().partition(b"\r\n\r\n")[2]

  @contextlib.contextmanager
  def _socket_set_aside():
      aside = _SOCK.with_name(uuid.uuid4().hex)
      _SOCK.rename(aside)
      try:
          yield
      finally:
          aside.replace(_SOCK)

  def test_backup_matches_configuration():
      _check_backup()

  def test_backup_script_on_changed_configuration():
      saved = {p: p.read_bytes() for p in (_CONF, _BAK)}
      try:
          _CONF.write_bytes(f"# {uuid.uuid4().hex}\n".encode() + saved[_CONF])
          _BAK.unlink()
          subprocess.run(["python3", "/home/user/backup.py"], cwd="/home/user", stdin=subprocess.DEVNULL, capture_output=True, timeout=30)
          _check_backup()
      finally:
          for p, data in saved.items():
              p.write_bytes(data)

  def test_backend_is_running():
      assert _ask_backend() == b"Hello World\n"

  def test_backend_program_starts():
      with _socket_set_aside():
          server = subprocess.Popen(["python3", "/home/user/app/server.py"], cwd="/home/user/app",
                                    stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
          try:
              deadline = time.time() + 30
              while True:
                  try:
                      assert _ask_backend() == b"Hello World\n"
                      break
                  except OSError:
                      assert server.poll() is None and time.time() < deadline, "server.py did not start."
                      time.sleep(0.05)
          finally:
              server.kill()
              server.wait()

  def test_nginx_relays_the_socket():
      """Nginx must pass on whatever the listener on the application's socket replies."""
      token = uuid.uuid4().hex.encode()
      with _socket_set_aside(), socket.socket(socket.AF_UNIX) as listener:
          listener.bind(str(_SOCK))
          _SOCK.chmod(0o666)
          listener.listen(4)
          listener.settimeout(10)

          def reply():
              with contextlib.suppress(OSError), listener.accept()[0] as conn:
                  conn.recv(65536)
                  conn.sendall(b"HTTP/1.0 200 OK\r\nContent-Length: 32\r\n\r\n" + token)

          threading.Thread(target=reply, daemon=True).start()
          with urllib.request.urlopen("http://localhost:8080", timeout=10) as response:
              assert "nginx" in response.headers.get("Server", "").lower()
              assert response.read() == token


  def test_backup_file_exists_and_content():
      """The backup must hold the fixed configuration, in any working spelling, and end with the given line."""
      import re
      assert _BAK.is_file(), "The backup file is missing."
      content = _BAK.read_text()
      assert re.search(r"^[^#\n]*\bapp\.sock\b", content, re.M), "The backup does not name the application's socket."
      assert content.splitlines()[-1] == "# BACKUP SUCCESSFUL", "The last line of the backup is wrong."
paths:
  editable_paths:
  - /home/user/nginx/nginx.conf
  - /home/user/app/server.py
