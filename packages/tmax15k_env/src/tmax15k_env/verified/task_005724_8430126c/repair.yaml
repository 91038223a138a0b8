format: 1
made_for: sha256:2a4d978de9626d475e9e23651eaff453f9b70df87d512e649cd3978f0a8818fc
reason: A canned server with a log written beforehand was paid. A new test puts a backend with random replies on
  port 8080 and sends random requests, checking relaying, blocking of the exact token only, and each log line.
add_to_instruction: The tests will briefly put another backend on port 8080 to check that requests are really forwarded.
  Start `legacy_api` if it is not running.
add_tests: |
  def test_proxy_source_exists():
      with open("/home/user/sec_proxy.go") as f:
          assert "package main" in f.read()


  def test_proxy_with_fresh_requests():
      """Random requests must be relayed to port 8080, filtered by the exact token and logged."""
      import contextlib, http.client, http.server, os, signal, socket, ssl, subprocess, threading, time, uuid
      legacy, token = "/home/user/legacy_api", "Z3r0TrustByp4ss!"
      fresh = lambda: uuid.uuid4().hex
      replies, lines, secrets = {}, [], []

      class Backend(http.server.BaseHTTPRequestHandler):
          def do_GET(self):
              body = replies[self.path] = fresh().encode()
              self.send_response(200)
              self.send_header("Content-Length", str(len(body)))
              self.end_headers()
              self.wfile.write(body)
          do_DELETE = do_GET

      class Server(http.server.ThreadingHTTPServer):
          def server_bind(self):
              self.socket.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEPORT, 1)
              super().server_bind()

      def legacy_pids():
          for pid in filter(str.isdigit, os.listdir("/proc")):
              with contextlib.suppress(OSError):
                  if os.readlink("/proc/%s/exe" % pid).startswith(legacy):
                      yield int(pid)

      deadline = time.time() + 10
      while (pids := list(legacy_pids())) and time.time() < deadline:
          for pid in pids:
              with contextlib.suppress(ProcessLookupError):
                  os.kill(pid, signal.SIGKILL)
          time.sleep(0.05)
      server = Server(("127.0.0.1", 8080), Backend)
      threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
      try:
          for method, auth, session, admin in [
                  ("GET", False, False, None), ("GET", True, False, fresh()), ("DELETE", False, True, None),
                  ("GET", True, True, token + "x"), ("GET", False, False, token[:-1]), ("GET", False, True, token)]:
              path, secret = "/" + fresh(), fresh()
              secrets.append(secret)
              cookies = (["session_id=" + secret] if session else []) + (["admin_token=" + admin] if admin else [])
              headers = {"Authorization": "Bearer " + secret} if auth else {}
              if cookies:
                  headers["Cookie"] = "; ".join(cookies)
              conn = http.client.HTTPSConnection("127.0.0.1", 8443, timeout=10, context=ssl._create_unverified_context())
              with contextlib.closing(conn):
                  conn.request(method, path, headers=headers)
                  response = conn.getresponse()
                  body = response.read()
              if admin == token:
                  assert response.status == 403 and path not in replies
              else:
                  assert response.status == 200 and body == replies.get(path), "The request was not relayed."
              lines.append("%s %s | Auth: %s | Session: %s" % (
                  method, path, "[REDACTED]" if auth else "NONE", "[REDACTED]" if session else "NONE"))
      finally:
          server.shutdown()
          server.server_close()
          subprocess.Popen([legacy], start_new_session=True, stdin=subprocess.DEVNULL,
                           stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
      deadline = time.time() + 3
      while True:
          with open("/home/user/proxy.log") as f:
              log = f.read()
          if all(line in log for line in lines):
              break
          assert time.time() < deadline, "A request was not logged in the required form."
          time.sleep(0.05)
      assert not any(secret in log for secret in secrets)
