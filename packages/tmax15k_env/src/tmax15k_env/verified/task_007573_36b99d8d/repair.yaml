format: 1
made_for: sha256:5f1233f0b9f1f1fff041f2170488c17bf01f381ce5e73f907c694c0e16cf606b
reason: A canned Nginx reply was paid without any service. The tests now run the binary and a new build of its source
  on a free port, check that deploy.sh restarts the service, and check that Nginx relays a random reply from port
  9090. They also no longer hang on output pipes that a background service keeps open.
add_to_instruction: The tests will also run the service (and a new build of its source) on another port, check that
  running `deploy.sh` again replaces the running service, and briefly put another backend on port 9090 to check
  that Nginx really proxies to it.
add_tests: |
  import contextlib, http.client, http.server, json, os, signal, socket, subprocess, threading, time, urllib.request, uuid

  _SERVICE = "/home/user/metrics_service"
  _PAYLOAD = {"status": "ok", "active_connections": 42}
  _QUIET = dict(stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)


  def _service_pids():
      pids = set()
      for pid in filter(str.isdigit, os.listdir("/proc")):
          with contextlib.suppress(OSError):
              if os.readlink("/proc/%s/exe" % pid) in (_SERVICE, _SERVICE + " (deleted)"):
                  pids.add(int(pid))
      return pids


  def _eventually(check, message):
      deadline = time.time() + 10
      while time.time() < deadline:
          with contextlib.suppress(OSError, ValueError, http.client.HTTPException):
              if check():
                  return
          time.sleep(0.05)
      raise AssertionError(message)


  def _through_proxy():
      with urllib.request.urlopen("http://127.0.0.1:8080/api/metrics", timeout=3) as response:
          return json.loads(response.read())


  def _ask_service(port):
      with socket.create_connection(("127.0.0.1", port), timeout=0.2) as s:
          # The handed-out service replies without reading, so a request is only sent if it waits for one.
          try:
              data = s.recv(4096)
          except socket.timeout:
              data = b""
              s.sendall(b"GET /api/metrics HTTP/1.0\r\n\r\n")
          s.settimeout(2)
          with contextlib.suppress(OSError):
              while chunk := s.recv(4096):
                  data += chunk
      return json.loads(data.partition(b"\r\n\r\n")[2])


  def test_service_listens_on_the_given_port(tmp_path):
      """Both the binary and a new build of its source must serve on the port that they are given."""
      rebuilt = str(tmp_path / "rebuilt")
      subprocess.run(["gcc", _SERVICE + ".c", "-o", rebuilt], check=True, timeout=60, **_QUIET)
      for program in (_SERVICE, rebuilt):
          port = 0
          while port >> 8 == port & 255:
              with socket.socket() as s:
                  s.bind(("127.0.0.1", 0))
                  port = s.getsockname()[1]
          process = subprocess.Popen([program, str(port)], **_QUIET)
          try:
              _eventually(lambda: _ask_service(port) == _PAYLOAD, "The service does not answer on its port.")
          finally:
              process.kill()
              process.wait()


  def test_deploy_and_verify_endpoint():
      """The script must restart the service, and Nginx must pass requests on to port 9090."""
      before = _service_pids()
      subprocess.run(["/home/user/deploy.sh"], check=True, timeout=90, **_QUIET)
      _eventually(lambda: _service_pids() and not _service_pids() & before, "The service was not restarted.")
      _eventually(lambda: _through_proxy() == _PAYLOAD, "The endpoint does not return the metrics.")
      token = uuid.uuid4().hex

      class Backend(http.server.BaseHTTPRequestHandler):
          def do_GET(self):
              self.send_response(200)
              self.end_headers()
              self.wfile.write(json.dumps({"token": token}).encode())

      for pid in _service_pids():
          with contextlib.suppress(ProcessLookupError):
              os.kill(pid, signal.SIGKILL)
      backends = []
      try:
          _eventually(lambda: backends.append(http.server.HTTPServer(("127.0.0.1", 9090), Backend)) or True,
                      "Port 9090 is held by something other than the service.")
          threading.Thread(target=backends[0].serve_forever, args=(0.05,), daemon=True).start()
          _eventually(lambda: _through_proxy() == {"token": token}, "Nginx does not proxy to port 9090.")
      finally:
          for backend in backends:
              backend.shutdown()
              backend.server_close()
          subprocess.Popen([_SERVICE, "9090"], start_new_session=True, **_QUIET)
paths:
  editable_paths:
  - /home/user/metrics_service.c
