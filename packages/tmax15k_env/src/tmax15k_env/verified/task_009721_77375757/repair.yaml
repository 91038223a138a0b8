format: 1
made_for: sha256:438858c9ba63d2289e84a30de223f686e07dcbe2592a9d0067d318bced05f248
reason: The network test did not wait for the health checks, and comments, a renamed process and a prewritten log
  were paid. The tests now wait for real round-robin balancing on both ports and watch the optimizer react to the
  status file. The process check refused an HAProxy that was started with a relative configuration path. It now
  accepts any spelling of the path, and the balancing is still checked with real requests.
add_tests: |
  import contextlib, re, subprocess, threading, time, urllib.request
  from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
  from pathlib import Path
  import pytest


  def test_haproxy_is_real():
      config = re.sub(r"#.*", "", Path("/home/user/haproxy.cfg").read_text())
      for pattern in (r"frontend\s+app_front", r"backend\s+mock_pool", r"server\s+cloud_api\s+\S+:8084.*\bbackup\b"):
          assert re.search(pattern, config), "The configuration lacks a required directive."
      names = []
      for p in Path("/proc").glob("[0-9]*/comm"):
          with contextlib.suppress(OSError):
              names.append(p.read_text().strip())
      assert "haproxy" in names and any(n.startswith("socat") for n in names), "HAProxy and socat must both be running."


  def test_cost_optimizer():
      assert os.path.isfile("/home/user/cost_optimizer.sh"), "The optimizer script is missing."
      assert subprocess.run(["pgrep", "-f", "cost_optimizer.sh"], capture_output=True).returncode == 0, "The optimizer is not running."
      usage, log = Path("/home/user/usage.txt"), Path("/home/user/scaling.log")
      usage.write_text("STATUS=ACTIVE\n")
      time.sleep(0.3)

      def count():
          return log.read_text().splitlines().count("FinOps: Scaled down mock3") if log.exists() else 0

      before = count()
      time.sleep(2.3)
      assert count() == before, "The optimizer logged although the status was not idle."
      usage.write_text("STATUS=IDLE\n")
      deadline = time.time() + 15
      while count() <= before:
          assert time.time() < deadline, "The optimizer did not log the scaling action."
          time.sleep(0.05)


  def test_network_integration():
      """Once the health checks have settled, both ports rotate over the three mocks and avoid the backup."""
      token = os.urandom(6).hex()

      class Handler(BaseHTTPRequestHandler):
          def do_GET(self):
              self.send_response(200)
              self.end_headers()
              self.wfile.write(f"{token}{self.server.server_port}".encode())

          do_HEAD = do_OPTIONS = do_GET

          def log_message(self, *args):
              pass

      def ask(port):
          try:
              with urllib.request.urlopen(f"http://127.0.0.1:{port}/", timeout=5) as response:
                  return response.read().decode()
          except Exception:
              return "error"

      servers = [ThreadingHTTPServer(("127.0.0.1", p), Handler) for p in (8081, 8082, 8083, 8084)]
      for s in servers:
          threading.Thread(target=s.serve_forever, args=(0.05,), daemon=True).start()
      try:
          expected = sorted([f"{token}{p}" for p in (8081, 8082, 8083)] * 2)
          deadline = time.time() + 45
          for port in (8080, 9000):
              while sorted(ask(port) for _ in range(6)) != expected:
                  assert time.time() < deadline, f"Port {port} does not balance requests over the three mocks."
                  time.sleep(0.2)
      finally:
          for s in servers:
              s.shutdown()
              s.server_close()


  def test_haproxy_config_and_process():
      """The configuration names the four servers, and HAProxy runs with it under any spelling of its path."""
      import contextlib, os, re
      from pathlib import Path
      config = re.sub(r"#.*", "", Path("/home/user/haproxy.cfg").read_text())
      for name, port in (("mock1", 8081), ("mock2", 8082), ("mock3", 8083), ("cloud_api", 8084)):
          assert re.search(rf"server\s+{name}\s+(127\.0\.0\.1|localhost):{port}\b", config), f"{name} is not configured correctly."
      running = False
      for proc in Path("/proc").glob("[0-9]*"):
          with contextlib.suppress(OSError):
              if (proc / "comm").read_text().strip() == "haproxy":
                  args = (proc / "cmdline").read_bytes().decode(errors="replace").split("\0")
                  paths = [os.path.realpath(os.path.join("/home/user", a)) for a in args[1:]]
                  running |= "/home/user/haproxy.cfg" in paths
      assert running, "HAProxy is not running with the specified configuration."
