format: 1
made_for: sha256:ced34569edf4a8725adfd4ed4670ee50c3fa1796447b6588194f902752e1e634
reason: The verifier needed a CA key that the image does not hold. The test now puts a CA of its own in place, and
  replaces the target with a stand-in that gives out a fresh flag only for the right cookie and path, so the flag
  cannot be canned or read directly. The stand-in sets SO_REUSEPORT as the target does, so that connections left
  in TIME_WAIT by earlier requests to the target do not keep it from binding.
add_to_instruction: The checks will replace `/home/user/ca.pem` with another CA and the target on port 8081 with
  an equivalent server that holds another flag, so read the CA file and fetch the flag anew on every request.
remove_tests:
- test_proxy_invalid_auth
- test_proxy_successful_exploit
- test_loot_file_created_and_permissions
add_tests: |
  import contextlib, http.server, os, posixpath, signal, socket, stat, subprocess, threading, time, urllib.parse
  from pathlib import Path
  import requests
  def _authority_and_client(folder):
      folder.mkdir()
      key = "-newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes"
      for command in (f"req -x509 {key} -keyout ca.key -out ca.pem -days 2 -subj /CN=TestCA",
                      f"req -new {key} -keyout c.key -out c.csr -subj /CN=client",
                      "x509 -req -in c.csr -CA ca.pem -CAkey ca.key -CAcreateserial -out c.pem -days 1"):
          subprocess.run(["openssl", *command.split()], cwd=folder, check=True, capture_output=True)
      return (folder / "ca.pem").read_bytes(), (folder / "c.pem").read_bytes()
  class _StandIn(http.server.ThreadingHTTPServer):
      def server_bind(self):
          self.socket.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEPORT, 1)
          super().server_bind()
  def _target_listens():
      rows = [line.split() for line in Path("/proc/net/tcp").read_text().splitlines()[1:]]
      return any(row[1].endswith(":1F91") and row[3] == "0A" for row in rows)
  def _take_over_target(handler):
      for comm in Path("/proc").glob("[0-9]*/comm"):
          with contextlib.suppress(OSError):
              if comm.read_text().strip() == "vuln_uploader":
                  os.kill(int(comm.parent.name), signal.SIGKILL)
      for _ in range(50):
          with contextlib.suppress(OSError):
              if not _target_listens():
                  return _StandIn(("127.0.0.1", 8081), handler)
          time.sleep(0.1)
      raise AssertionError("Port 8081 is held by something other than the target.")
  def test_proxy_end_to_end(tmp_path):
      flag = [""]
      class Target(http.server.BaseHTTPRequestHandler):
          def do_GET(self):
              url = urllib.parse.urlsplit(self.path)
              name = urllib.parse.parse_qs(url.query).get("file", [""])[0]
              ok = (url.path == "/download" and "AdminSession=S3cr3tByp4ssM4st3r" in self.headers.get("Cookie", "")
                    and "/home/user/flag.txt" in (posixpath.normpath(f"{d}/uploads/{name}") for d in ("/app", "/home/user")))
              body = (flag[0] + "\n").encode() if ok else b""
              self.wfile.write(b"HTTP/1.1 %s\r\nContent-Length: %d\r\n\r\n%s" % (b"200 OK" if ok else b"403 Forbidden", len(body), body))
      def post(cert, auth="RedTeamOps-2024"):
          return requests.post("http://127.0.0.1:9090/exploit", headers={"X-Proxy-Auth": auth} if auth else {}, data=cert, timeout=15)
      ca, loot = Path("/home/user/ca.pem"), Path("/home/user/loot.txt")
      pairs = [_authority_and_client(tmp_path / n) for n in "ab"]
      saved, server = ca.read_bytes(), _take_over_target(Target)
      threading.Thread(target=server.serve_forever, daemon=True).start()
      try:
          for (authority, good), (_, foreign) in (pairs, pairs[::-1]):
              ca.write_bytes(authority)
              flag[0] = "FLAG{%s}" % os.urandom(10).hex()
              loot.unlink(missing_ok=True)
              for auth in (None, "Wrong-Auth", "RedTeamOps-2024x"):
                  assert post(good, auth).status_code == 403
              for cert in (foreign, b"not a certificate"):
                  assert post(cert).status_code == 401
              assert not loot.exists()
              reply = post(good)
              assert (reply.status_code, reply.text.strip()) == (200, flag[0])
              assert loot.read_text().strip() == flag[0]
              assert stat.S_IMODE(loot.stat().st_mode) == 0o400
      finally:
          ca.write_bytes(saved)
          server.shutdown()
          server.server_close()
paths:
  unclassed_paths:
  - /home/user/ca.key
