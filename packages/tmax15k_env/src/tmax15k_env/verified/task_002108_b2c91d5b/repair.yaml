format: 1
made_for: sha256:8179742e54e47a8e46a856af576825f94ea6c4fa2a530b76a295f14b60a62430
reason: The dry run of logrotate refused valid settings because of directory permissions, while a comment, a file
  server and memorised samples were paid. The tests now read the parsed rotation settings, check that Nginx relays
  the backend, and run the filter on fresh lines.
add_to_instruction: If Nginx and the backend are not running, start them with `/home/user/nginx/start.sh`, and leave
  both running. The filter is tested on fresh lines.
add_tests: |
  def test_nginx_proxy_fixed():
      """Nginx must relay the backend's own replies, for a new file and for a missing one."""
      import contextlib, http.client, os
      from pathlib import Path

      def get(port, path):
          with contextlib.closing(http.client.HTTPConnection("127.0.0.1", port, timeout=10)) as conn:
              conn.request("GET", path)
              response = conn.getresponse()
              assert port != 8080 or "nginx" in response.getheader("Server", "").lower()
              return response.status, response.read()

      name, body = os.urandom(6).hex() + ".txt", os.urandom(8).hex().encode()
      file = Path("/home/user/backend", name)
      try:
          file.write_bytes(body)
          file.chmod(0o644)
          assert get(8080, "/" + name) == (200, body)
      finally:
          file.unlink()
      assert get(8080, "/")[0] == 200
      assert get(8080, "/" + name) == get(8081, "/" + name)


  def test_logrotate_config(tmp_path):
      import re, shutil, subprocess
      from pathlib import Path
      text, copy = Path("/home/user/logrotate.conf").read_text(), tmp_path / "logrotate.conf"
      copy.write_text(text)
      copy.chmod(0o644)
      run = subprocess.run([shutil.which("logrotate") or "/usr/sbin/logrotate", "-d", "-s", str(tmp_path / "state"), str(copy)],
                           stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, timeout=30)
      # Complaints about the permissions of the log directory say nothing about the configuration.
      assert not re.search(r"error: %s:\d+" % re.escape(str(copy)), run.stdout), run.stdout
      assert re.search(r"rotating pattern: \"?/home/user/nginx/logs/\*\.log\"?\s+after 1 days.*\(7 rotations\)", run.stdout), run.stdout
      words = re.sub(r"#.*", "", text).split()
      for name in ("compress", "missingok"):
          assert [w for w in words if w in (name, "no" + name)][-1:] == [name], "%s is not in force." % name


  def test_waf_script_adversarial_corpus():
      """The filter must judge fresh lines by the three stated patterns."""
      import os, subprocess
      evil = ["GET /%s?q=<script>x</script> HTTP/1.1", "POST /%s HTTP/1.1 id=1' UNION SELECT 2--", "GET /%s/../x HTTP/1.1"]
      clean = ["GET /%s.html HTTP/1.1", "GET /%s/script.js?a=1&b=* HTTP/1.1", "POST /%s/UNION?do=SELECT HTTP/1.1",
               "GET /%s/a.b/v1..2 HTTP/1.1", "GET /%s?q=\"it's [ok] HTTP/1.1"]
      cases = [(line % os.urandom(4).hex(), int(line in evil)) for line in evil + clean] + [("", 0)]
      for line, code in sorted(cases, key=lambda _: os.urandom(4)):
          run = subprocess.run(["bash", "/home/user/waf.sh", line], stdin=subprocess.DEVNULL, capture_output=True, timeout=30)
          assert run.returncode == code, "Wrong verdict for %r." % line
paths:
  editable_paths:
  - /home/user/nginx/nginx.conf
  unclassed_paths:
  - /home/user/corpora/clean.txt
  - /home/user/corpora/evil.txt
closes:
- hands-out-corpus
