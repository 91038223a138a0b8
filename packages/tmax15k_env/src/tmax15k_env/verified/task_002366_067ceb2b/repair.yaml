format: 1
made_for: sha256:401cd38ea2b3981bf1b9aee64c71746b4f0e7aaa105857e6ab8d654f6f19292b
reason: The verifier needed port 9090 without saying so, and it paid a proxy that ignores the host and a runner
  with a constant PID and status. The instruction now reserves the port, and new tests check the Go programs, exact
  proxy replies, the real PID and a failing job.
add_to_instruction: The checks start their own registry on `127.0.0.1:9090`, so nothing may be listening on that
  port when you finish.
add_tests: |
  import glob, http.client, os, tarfile, threading, time
  from http.server import BaseHTTPRequestHandler, HTTPServer
  from pathlib import Path

  _CI = Path("/home/user/ci-system")

  def test_go_programs_are_running():
      running = set()
      for p in glob.glob("/proc/[0-9]*/cmdline"):
          try:
              running.add(os.path.basename(Path(p).read_bytes().split(b"\0")[0]))
          except OSError:
              pass
      for name in ("egress_proxy", "ci_runner"):
          assert Path(f"/home/user/{name}.go").is_file()
          assert b"runtime.main" in Path("/home/user", name).read_bytes(), f"{name} is not a Go program."
          assert name.encode() in running, f"{name} is not running."
      assert (_CI / "logs/job-999.status").read_text().strip() in ("SUCCESS", "FAILED")

  def test_proxy_forwards_only_the_allowed_host():
      secret, seen = os.urandom(8).hex(), []

      class Registry(BaseHTTPRequestHandler):
          def do_GET(self):
              seen.append(self.path)
              self.send_response(200)
              self.end_headers()
              self.wfile.write((secret + self.path.rsplit("/", 1)[-1]).encode())

      def ask(host, name):
          c = http.client.HTTPConnection("127.0.0.1", 8080, timeout=10)
          c.request("GET", f"http://{host}/{name}")
          r = c.getresponse()
          return r.status, r.read().decode().strip()

      server = HTTPServer(("127.0.0.1", 9090), Registry)
      threading.Thread(target=server.serve_forever, daemon=True).start()
      try:
          name = os.urandom(6).hex()
          for host in (name + ".invalid", "allowed-registry.local.invalid", "not-allowed-registry.local"):
              assert ask(host, name) == (403, "BLOCKED")
          assert not seen, "A blocked request reached the registry."
          assert ask("allowed-registry.local", name) == (200, secret + name)
      finally:
          server.shutdown()
          server.server_close()

  def test_runner_reports_real_pid_and_status(tmp_path):
      for code in (3, 0):
          job = f"job-{int.from_bytes(os.urandom(4), 'big')}"
          spec, archive = tmp_path / "ci.txt", tmp_path / "job.tar.gz"
          spec.write_text(f"echo $$ $http_proxy > seen.txt; exit {code}\n")
          with tarfile.open(archive, "w:gz") as tar:
              tar.add(spec, arcname="ci.txt")
          (_CI / f"commits/{job}.tar.gz").write_bytes(archive.read_bytes())
          status, deadline = _CI / f"logs/{job}.status", time.time() + 20
          while time.time() < deadline and not (status.exists() and status.read_text()):
              time.sleep(0.1)
          assert status.read_text().strip() == ("FAILED" if code else "SUCCESS")
          pid = (_CI / f"logs/{job}.pid").read_text().strip()
          assert (_CI / f"workspace/{job}/seen.txt").read_text().split() == [pid, "http://127.0.0.1:8080"]
