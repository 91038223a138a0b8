format: 1
made_for: sha256:9c829c69ae6f32b9c9a5fe1bd53bd7fc2ee2deaeb87d9552e447db4b97d18193
reason: Neither server was ever contacted, so a copied log and a process with the right name were paid. A new test
  fetches a fresh random file from the backend and through Nginx.
add_to_instruction: Leave the backend and Nginx running (start Nginx if it is not running). The tests will also
  fetch a file that they place in the directory that the backend serves, both directly and through Nginx.
add_tests: |
  def test_stack_serves_fresh_file():
      """A new file in the backend's directory must be served both directly and through Nginx."""
      import os, re, urllib.request, uuid
      with open("/home/user/.bash_profile") as f:
          port = re.findall(r"""export\s+BACKEND_PORT=["']?(\d+)""", f.read())[-1]
      name, body = uuid.uuid4().hex + ".txt", uuid.uuid4().hex
      path = "/home/user/backend/cache/" + name
      try:
          with open(path, "w") as f:
              f.write(body)
          os.chmod(path, 0o644)
          for p in (port, "8080"):
              with urllib.request.urlopen("http://127.0.0.1:%s/%s" % (p, name), timeout=10) as response:
                  assert response.read().decode() == body
                  server = response.headers.get("Server", "").lower()
          assert "nginx" in server, "Port 8080 is not served by Nginx."
      finally:
          os.remove(path)
      with urllib.request.urlopen("http://127.0.0.1:8080/", timeout=10) as response:
          assert b"Hello from the backend!" in response.read()
