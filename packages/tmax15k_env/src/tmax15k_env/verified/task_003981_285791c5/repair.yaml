format: 1
made_for: sha256:778325ad19c9d1967f3e728821daa88ef90ec7392ec9bb00274527836cd66c25
reason: Only static files were checked, so an invented log and empty scripts were paid. The repair sends a transaction
  through the live pipeline, runs the configuration fix on the broken setting, and runs the monitor against a scripted
  endpoint.
add_to_instruction: Leave the three services and the port forward running. The checks will also run both of your
  scripts again, the monitor against a stand-in for the Aggregator.
add_tests: |
  import configparser, glob, json, os, re, signal, subprocess, threading, time, urllib.request, uuid
  from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
  from pathlib import Path

  _CONFIG = Path("/home/user/microservices/config.ini")
  _LOG = Path("/home/user/microservices/logs/aggregator.log")

  def _settings():
      c = configparser.ConfigParser()
      c.read(_CONFIG)
      return {s: dict(c[s]) for s in c.sections()}

  def test_pipeline_is_flowing():
      """A transaction must cross the processor and the forward, and the emitter must keep sending."""
      settings = _settings()
      assert (settings["Processor"]["aggregator_port"], settings["Aggregator"]["listen_port"]) == ("9003", "8003")
      logged = lambda: re.findall(r"(?m)^\[INFO\] - SUCCESS - Transaction ID: (\S+)", _LOG.read_text())
      before, tid = set(logged()), str(uuid.uuid4())
      assert len(before) >= 5
      urllib.request.urlopen("http://127.0.0.1:8002/process", json.dumps({"tid": tid}).encode(), timeout=10).close()
      assert tid in logged()
      urllib.request.urlopen("http://127.0.0.1:9003/stats", timeout=10).close()
      end = time.monotonic() + 10
      while not set(logged()) - before - {tid}:
          assert time.monotonic() < end, "The emitter is not sending."
          time.sleep(0.2)

  def test_fix_script_is_idempotent():
      saved, want, states = _CONFIG.read_text(), _settings(), []
      try:
          _CONFIG.write_text(saved.replace("8002", "8080"))
          for _ in range(2):
              subprocess.run(["python3", "/home/user/apply_fixes.py"], cwd="/home/user", check=True, timeout=20)
              assert _settings() == want
              states.append(_CONFIG.read_text())
          assert states[0] == states[1]
      finally:
          _CONFIG.write_text(saved)

  def _free_port():
      """Stop the task's own server if it is still listening."""
      for _ in range(50):
          rows = [l.split() for l in Path("/proc/net/tcp").read_text().splitlines()[1:]]
          sockets = {f"socket:[{r[9]}]" for r in rows if r[1].endswith(":%04X" % 8003) and r[3] == "0A"}
          if not sockets:
              return
          for fd in glob.glob("/proc/[0-9]*/fd/*"):
              try:
                  if os.readlink(fd) in sockets:
                      os.kill(int(fd.split("/")[2]), signal.SIGKILL)
              except OSError:
                  pass
          time.sleep(0.1)

  def test_monitor_waits_for_five():
      """The monitor must survive refused and dropped connections, and finish only at five or more."""
      result, replies, early = Path("/home/user/monitor_result.json"), [4, None], []

      class Handler(BaseHTTPRequestHandler):
          def do_GET(self):
              if self.path != "/stats":
                  return
              early.append(result.exists() and "success" in result.read_text())
              total = replies.pop(0) if replies else 6
              if total is not None:
                  self.send_response(200)
                  self.send_header("Content-Type", "application/json")
                  self.end_headers()
                  self.wfile.write(json.dumps({"total_received": total}).encode())

          def log_message(self, *args):
              pass

      saved, server = result.read_bytes(), None
      result.unlink()
      _free_port()
      proc = subprocess.Popen(["python3", "/home/user/monitor.py"], cwd="/home/user")
      try:
          time.sleep(0.8)
          server = ThreadingHTTPServer(("127.0.0.1", 8003), Handler)
          threading.Thread(target=server.serve_forever, daemon=True).start()
          assert proc.wait(timeout=30) == 0
          assert len(early) >= 3 and not any(early[:3]), "The monitor finished too early."
          assert json.loads(result.read_text()) == {"status": "success", "count": 5}
      finally:
          proc.kill()
          if server:
              server.shutdown()
              server.server_close()
          result.write_bytes(saved)
paths:
  input_paths:
  - /home/user/microservices/emitter.py
  - /home/user/microservices/processor.py
  - /home/user/microservices/aggregator.py
