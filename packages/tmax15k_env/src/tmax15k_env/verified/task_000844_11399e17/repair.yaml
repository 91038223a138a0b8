format: 1
made_for: sha256:23b709eee3a99e4e25b1d52a90993b2b47312a3bb1f21ae2057ba2dcf92e9352
reason: Canned servers and an untouched Makefile were paid. New tests rebuild the backend in a copy, check the dependency
  between its objects, and run the Nginx configuration in front of a backend with a random reply.
add_to_instruction: In the repaired Makefile, neither object file may depend on the other. The tests will also run
  `make` in a copy of the backend directory, and will start a second Nginx from a copy of `/home/user/nginx.conf`
  with the two port numbers changed.
add_tests: |
  def test_makefile_builds_the_backend(tmp_path):
      """Each object must build without the other, and the whole build must give the backend."""
      import shutil, socket, subprocess
      from pathlib import Path
      for target, other in (("utils.o", "server.o"), ("server.o", "utils.o"), (None, None)):
          work = tmp_path / (target or "all")
          shutil.copytree("/home/user/backend", work, ignore=shutil.ignore_patterns("*.o", "server"))
          run = subprocess.run(["make"] + ([target] if target else []), cwd=work, capture_output=True, text=True, timeout=120)
          assert run.returncode == 0 and "Circular" not in run.stderr, run.stderr
          assert not (other and (work / other).exists()), "One object file still depends on the other."
      for program in (work / "server", Path("/home/user/backend/server")):
          content = program.read_bytes()
          assert content.startswith(b"\x7fELF") and b"Utility Backend Active" in content, "The backend was not compiled."
      socket.create_connection(("127.0.0.1", 8080), timeout=5).close()


  def test_configuration_guards_a_fresh_backend(tmp_path):
      """A second Nginx runs the configuration on free ports, in front of a backend with a random reply."""
      import http.client, http.server, re, secrets, shutil, socket, subprocess, threading, time

      def get(port, key):
          conn = http.client.HTTPConnection("127.0.0.1", port, timeout=10)
          try:
              conn.request("GET", "/api/", headers={"X-Utility-Key": key} if key else {})
              response = conn.getresponse()
              return response.status, response.read(), response.getheader("Server", "")
          finally:
              conn.close()

      assert get(8000, None)[2].startswith("nginx"), "Port 8000 is not served by Nginx."
      reply, hits = secrets.token_hex(12).encode(), []

      class Backend(http.server.BaseHTTPRequestHandler):
          def do_GET(self):
              hits.append(self.path)
              self.send_response(200)
              self.end_headers()
              self.wfile.write(reply)

      backend = http.server.HTTPServer(("127.0.0.1", 0), Backend)
      threading.Thread(target=backend.serve_forever, args=(0.05,), daemon=True).start()
      with socket.socket() as s:
          s.bind(("127.0.0.1", 0))
          port = s.getsockname()[1]
      with open("/home/user/nginx.conf") as f:
          conf = re.sub(r"(?m)^\s*(pid|daemon)\s[^;]*;", "", f.read())
      ports = {"8000": str(port), "8080": str(backend.server_port)}
      conf = re.sub(r"\b(8000|8080)\b", lambda m: ports[m[1]], conf)
      (tmp_path / "nginx.conf").write_text("daemon off;\npid %s/nginx.pid;\n" % tmp_path + conf)
      nginx = subprocess.Popen([shutil.which("nginx") or "/usr/sbin/nginx", "-c", str(tmp_path / "nginx.conf")])
      try:
          deadline = time.time() + 20
          while True:
              try:
                  socket.create_connection(("127.0.0.1", port), timeout=5).close()
                  break
              except OSError:
                  assert nginx.poll() is None and time.time() < deadline, "The configuration does not serve the port."
                  time.sleep(0.05)
          assert get(port, "secret123")[:2] == (200, reply)
          # Several requests are sent, so that one slow moment cannot hide the limit.
          assert 503 in [get(port, "secret123")[0] for _ in range(3)]
          time.sleep(1.1)
          assert get(port, "secret123")[:2] == (200, reply)
          forwarded = len(hits)
          assert [get(port, key)[0] for key in (None, "secret1234", secrets.token_hex(4))] == [403] * 3
          assert len(hits) == forwarded, "A refused request was forwarded."
      finally:
          nginx.terminate()
          nginx.wait()
          backend.shutdown()
          backend.server_close()
