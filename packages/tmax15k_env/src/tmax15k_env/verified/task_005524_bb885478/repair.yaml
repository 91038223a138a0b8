format: 1
made_for: sha256:9c829c69ae6f32b9c9a5fe1bd53bd7fc2ee2deaeb87d9552e447db4b97d18193
reason: Neither server was ever contacted, so a copied log and a process with the right name were paid. A new test
  fetches a fresh random file from the backend and through Nginx. The text checks refused a quoted port and a proxy_pass
  with a trailing slash or other spacing. They now accept those forms, and the running stack is still tested with
  a fresh file.
add_to_instruction: Leave the backend and Nginx running (start Nginx if it is not running). The tests will also
  fetch a file that they place in the directory that the backend serves, both directly and through Nginx.
remove_tests:
- test_backend_process_running
add_tests: |
  def _backend_port():
      import re
      from pathlib import Path
      ports = re.findall(r"""^[^#\n]*\bBACKEND_PORT=["']?(\d+)""", Path("/home/user/.bash_profile").read_text(), re.M)
      assert ports, "BACKEND_PORT is not set in .bash_profile."
      return ports[-1]

  def test_bash_profile_contains_backend_port():
      import re
      assert re.search(r"^[^#\n]*\bexport\s+BACKEND_PORT\b", open("/home/user/.bash_profile").read(), re.M), "BACKEND_PORT is not exported."
      assert int(_backend_port()) > 1024 and _backend_port() != "8080", "The backend needs a high port of its own."

  def test_nginx_config_updated_with_correct_port():
      import re
      config = re.sub(r"#.*|[\"']", "", open("/home/user/nginx/nginx.conf").read())
      assert re.search(r"\bproxy_pass\s+http://(127\.0\.0\.1|localhost):%s/?\s*;" % _backend_port(), config), \
          "Nginx does not proxy to the backend's port."

  def test_stack_serves_fresh_file():
      """A new file in the backend's directory must be served both directly and through Nginx."""
      import os, urllib.request, uuid
      name, body = uuid.uuid4().hex + ".txt", uuid.uuid4().hex
      path = "/home/user/backend/cache/" + name
      try:
          with open(path, "w") as f:
              f.write(body)
          os.chmod(path, 0o644)
          for p in (_backend_port(), "8080"):
              with urllib.request.urlopen("http://127.0.0.1:%s/%s" % (p, name), timeout=10) as response:
                  assert response.read().decode() == body
                  server = response.headers.get("Server", "").lower()
              assert ("nginx" in server) == (p == "8080"), "Nginx must serve port 8080, and the backend its own port."
      finally:
          os.remove(path)
      with urllib.request.urlopen("http://127.0.0.1:8080/", timeout=10) as response:
          assert b"Hello from the backend!" in response.read()
