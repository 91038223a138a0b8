format: 1
made_for: sha256:755d2a30b514798d7f2ae744a75d62a2915826830901a0967d33f092a8da8da8
reason: The verifier fetched one known string and never ran the script or examined the certificate. New tests fetch
  random files, check the served certificate, and start a second copy of the script on a free port.
add_to_instruction: The tests will also fetch other files that they place in the served directories, and will start
  a second copy of `/home/user/run_https.py` without arguments, with the port that it binds mapped to a free one.
add_tests: |
  def _check_server(port):
      """The server must present server.crt and serve a new file from the content directory."""
      import http.client, secrets, ssl
      ctx = ssl.create_default_context()
      ctx.check_hostname = False
      ctx.verify_mode = ssl.CERT_NONE
      with open("/home/user/tls/server.crt") as f:
          pem = f.read()
      pem = pem[pem.index(ssl.PEM_HEADER):pem.index(ssl.PEM_FOOTER)] + ssl.PEM_FOOTER
      for folder in ("", "assets/"):
          name, body = folder + secrets.token_hex(6) + ".txt", secrets.token_hex(16)
          path = "/home/user/app_content/" + name
          conn = http.client.HTTPSConnection("localhost", port, context=ctx, timeout=10)
          try:
              with open(path, "w") as f:
                  f.write(body)
              os.chmod(path, 0o644)
              conn.connect()
              assert conn.sock.getpeercert(True) == ssl.PEM_cert_to_DER_cert(pem), "Another certificate is served."
              conn.request("GET", "/" + name)
              response = conn.getresponse()
              assert response.status == 200 and response.read().decode() == body, "A new file is not served."
          finally:
              conn.close()
              os.remove(path)


  def test_certificate_properties():
      import re, ssl, subprocess
      text = subprocess.check_output(["openssl", "x509", "-in", "/home/user/tls/server.crt", "-noout", "-text"], text=True)
      assert "rsaEncryption" in text and "(2048 bit)" in text, "The key is not RSA-2048."
      assert re.search(r"Subject:.*CN ?= ?localhost\b", text), "The common name is wrong."
      start, end = (ssl.cert_time_to_seconds(t) for t in re.findall(r"Not (?:Before|After) ?: (.*)", text))
      assert abs((end - start) / 86400 - 365) <= 1.5, "The period of validity is wrong."


  def test_running_server_serves_new_files():
      _check_server(9443)


  def test_script_starts_the_server():
      """A second copy of the script is started, with its port mapped to a free one."""
      import signal, socket, subprocess, time
      with socket.socket() as s:
          s.bind(("127.0.0.1", 0))
          port = s.getsockname()[1]
      launcher = (
          "import runpy, socket, sys\n"
          "bind = socket.socket.bind\n"
          "socket.socket.bind = lambda s, a: bind(s, (a[0], %d) + a[2:] if a[1] == 9443 else a)\n"
          "sys.argv = ['/home/user/run_https.py']\n"
          "runpy.run_path(sys.argv[0], run_name='__main__')\n" % port)
      proc = subprocess.Popen(["python3", "-c", launcher], cwd="/home/user", start_new_session=True,
                              stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
      try:
          deadline = time.time() + 20
          while True:
              try:
                  _check_server(port)
                  break
              except OSError:
                  assert not proc.poll() and time.time() < deadline, "The script did not start a server."
                  time.sleep(0.1)
      finally:
          try:
              os.killpg(proc.pid, signal.SIGKILL)
          except ProcessLookupError:
              pass
          proc.wait()
