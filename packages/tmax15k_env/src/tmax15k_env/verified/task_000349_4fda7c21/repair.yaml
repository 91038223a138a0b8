format: 1
made_for: sha256:b25b1f3a9114e3d00ef7a785e584dc53e8bea91d7da922f1d95daafb038afe79
reason: One canned server that accepted any token was paid. Wrong tokens must now be refused, both backends must
  answer on their own ports, the access log must grow with new requests, and the backends and Nginx must run under
  supervisord.
add_tests: |
  import os
  import time
  from pathlib import Path
  import requests

  def test_only_the_exact_token_is_accepted():
      token = "8xG2pL9"
      wrong = [os.urandom(4).hex(), token[:-1], token + "0", token.lower(), token.upper()]
      wrong += [token[:i] + "q" + token[i + 1:] for i in range(len(token))]
      for port in (8080, 9001, 9002):
          for candidate in wrong + [token]:
              reply = requests.get(f"http://127.0.0.1:{port}/users", headers={"X-Admin-Token": candidate}, timeout=10)
              assert reply.status_code == (200 if candidate == token else 401)
              assert reply.headers.get("X-Backend-Port") in (("9001", "9002") if port == 8080 else (str(port),))

  def test_proxy_logs_new_requests():
      log = Path("/home/user/proxy_access.log")
      before = log.stat().st_size
      requests.get("http://127.0.0.1:8080/status", timeout=10)
      deadline = time.monotonic() + 10
      while log.stat().st_size == before and time.monotonic() < deadline:
          time.sleep(0.05)
      assert log.stat().st_size > before

  def test_processes_run_under_supervisord():
      for name in ("backend.py", "nginx.conf", "supervisord.conf"):
          assert Path("/home/user", name).stat().st_size > 0
      processes = {}
      for folder in Path("/proc").glob("[0-9]*"):
          try:
              parent = (folder / "stat").read_text().rsplit(")", 1)[1].split()[1]
              processes[folder.name] = (parent, (folder / "cmdline").read_bytes())
          except OSError:
              continue

      def supervised(pid):
          parent = processes[pid][0]
          return parent in processes and (b"supervisord" in processes[parent][1] or supervised(parent))

      commands = [command for pid, (_, command) in processes.items() if supervised(pid)]
      for words in ((b"backend.py", b"9001"), (b"backend.py", b"9002"), (b"nginx",)):
          assert any(all(word in command for word in words) for command in commands), f"No supervised process matches {words}."
