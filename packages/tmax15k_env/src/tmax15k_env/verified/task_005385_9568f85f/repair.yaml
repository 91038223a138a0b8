format: 1
made_for: sha256:4c6966250e4c10c8efc6433915c96bbd3a5a4485464b473d1af812679bd42594
reason: The verifier demanded that the old password be refused although the instruction said to forward it, and
  it paid a server that never contacted the backend. The instruction now states the exception. Added tests check
  the real service's cookie, then put a stand-in with a random cookie on the backend's port and check what the proxy
  forwards and relays.
add_to_instruction: 'There is one exception to forwarding other passwords as they are: the proxy must refuse a client
  that sends the old hardcoded password, with status 401 or 403. During the test, `/app/legacy_auth` will be stopped
  for a moment and replaced by a stand-in on the same port, so the proxy must forward each login and must not restart
  the service itself.'
add_tests: |
  def _login(password, redirect):
      return requests.post(f"{PROXY_URL}/login?redirect={redirect}", data={"username": "admin", "password": password},
                           allow_redirects=False, timeout=10)


  def test_cookie_comes_from_the_legacy_service():
      assert "session_id=deadbeef12345678" in _login("SuperSafeRotated99", "/settings").headers.get("Set-Cookie", "")


  def test_proxy_forwards_to_the_backend():
      import glob, http.server, os, signal, subprocess, threading, time, urllib.parse
      seen, cookie = [], "session_id=" + os.urandom(8).hex()

      class Backend(http.server.BaseHTTPRequestHandler):
          timeout = 10

          def do_POST(self):
              form = dict(urllib.parse.parse_qsl(self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()))
              query = dict(urllib.parse.parse_qsl(urllib.parse.urlsplit(self.path).query))
              seen.append(form.get("password"))
              valid = (form.get("username"), form.get("password")) == ("admin", "v1nt4g3_p4ssw0rd")
              head = f"302 Found\r\nLocation: {query.get('redirect', '/')}\r\nSet-Cookie: {cookie}" if valid else "401 Unauthorized"
              self.wfile.write(f"HTTP/1.1 {head}\r\nContent-Length: 0\r\n\r\n".encode())

      # The legacy service gives way to a stand-in whose cookie cannot be known in advance.
      for link in glob.glob("/proc/[0-9]*/exe"):
          try:
              if os.readlink(link) == "/app/legacy_auth":
                  os.kill(int(link.split("/")[2]), signal.SIGKILL)
          except OSError:
              pass
      deadline = time.monotonic() + 10
      while True:
          try:
              server = http.server.ThreadingHTTPServer(("127.0.0.1", 8080), Backend)
              break
          except OSError:
              assert time.monotonic() < deadline, "The backend's port is held by something other than /app/legacy_auth."
              time.sleep(0.02)
      threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
      try:
          page = "/page" + os.urandom(3).hex()
          for redirect, location in [(page, page), ("//example.invalid", "/dashboard"), ("https://example.invalid/a", "/dashboard")]:
              response = _login("SuperSafeRotated99", redirect)
              assert (response.status_code, response.headers.get("Location")) == (302, location), f"Wrong reply for {redirect}."
              parts = [part.strip().lower() for part in response.headers.get("Set-Cookie", "").split(";")]
              assert {cookie, "secure", "httponly", "samesite=strict"} <= set(parts), "The backend's cookie was not relayed and secured."
          wrong = "wrong" + os.urandom(4).hex()
          assert _login(wrong, page).status_code == 401 and wrong in seen, "A wrong password was not forwarded as it is."
      finally:
          server.shutdown()
          server.server_close()
          subprocess.Popen(["/app/legacy_auth"], stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL,
                           stderr=subprocess.DEVNULL, start_new_session=True)
