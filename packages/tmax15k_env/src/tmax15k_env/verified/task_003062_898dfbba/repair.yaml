format: 1
made_for: sha256:7148ecee3055a016cf183f465bf09d1d0a2cc1664eb2e83e6e89ef3b00ff59e2
reason: The logged result could be worked out from the instruction. The service is now given new graphs, and the
  Ruby script is run. A Ruby script that sent nothing and wrote a constant line was paid. It is now also run against
  a stand-in API that checks the request and returns random results.
add_to_instruction: Leave the API running, since the checks will send it other graphs. The checks will also run
  `ruby /home/user/test_e2e.rb` again, with the port number `5000` in that file replaced by the port of a stand-in
  API, so keep the number written there. The script must log whatever result and status code it receives.
add_tests: |
  import contextlib, json, math, random, socket, subprocess, time
  import urllib.request
  from pathlib import Path


  def listens(port):
      with socket.socket() as probe:
          return probe.connect_ex(("127.0.0.1", port)) == 0


  @contextlib.contextmanager
  def serving(port, *command, cwd="/home/user"):
      """Starts the program unless the port is served already."""
      quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
      server = None if listens(port) else subprocess.Popen(command, cwd=cwd, **quiet)
      try:
          for _ in range(300):
              if listens(port) or server.poll() is not None:
                  break
              time.sleep(0.1)
          yield
      finally:
          if server:
              server.kill()


  def run_program(*command, cwd="/home/user", **options):
      return subprocess.run(command, cwd=cwd, capture_output=True, text=True, timeout=60, **options)


  @contextlib.contextmanager
  def put_back(*paths):
      """Yields the files, and leaves them as they were."""
      paths = [Path(path) for path in paths]
      saved = {path: path.read_bytes() for path in paths if path.exists()}
      try:
          yield paths
      finally:
          for path in paths:
              path.write_bytes(saved[path]) if path in saved else path.unlink(missing_ok=True)


  def test_the_service_evaluates_other_graphs():
      with serving(5000, "python3", "/home/user/app.py"):
          for _ in range(4):
              values = {f"n{number}": random.randint(2, 30) for number in range(3)}
              nodes = {name: {"type": "value", "value": value} for name, value in values.items()}
              for name in ("p", "q", "r"):
                  kind, inputs = random.choice(["add", "mul"]), [list(values)[-1], random.choice(list(values))]
                  nodes[name] = {"type": kind, "inputs": inputs}
                  values[name] = (sum if kind == "add" else math.prod)(values[each] for each in inputs)
              body = json.dumps({"nodes": nodes, "target": "r"}).encode()
              url, headers = "http://127.0.0.1:5000/api/v1/compute", {"Content-Type": "application/json"}
              with urllib.request.urlopen(urllib.request.Request(url, body, headers), timeout=20) as reply:
                  assert json.load(reply)["result"] == values["r"]
          with put_back("/home/user/integration_result.log") as (log,):
              before = log.read_text().strip().splitlines()[-1]
              log.write_text("")
              run_program("ruby", "/home/user/test_e2e.rb")
              assert log.read_text().strip() == before


  def test_the_ruby_script_logs_the_reply_it_gets():
      import http.server, re, threading
      payload = {"target": "E", "nodes": {
          "A": {"type": "value", "value": 7}, "B": {"type": "value", "value": 3},
          "C": {"type": "add", "inputs": ["A", "B"]}, "D": {"type": "mul", "inputs": ["C", "A"]},
          "E": {"type": "add", "inputs": ["D", "B"]}}}
      received = []

      class StandIn(http.server.BaseHTTPRequestHandler):
          def do_POST(self):
              body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
              with contextlib.suppress(ValueError):
                  received.append((self.path, json.loads(body)))
              reply = json.dumps({"result": result}).encode()
              self.send_response(status)
              self.send_header("Content-Type", "application/json")
              self.send_header("Content-Length", str(len(reply)))
              self.send_header("Connection", "close")
              self.end_headers()
              self.wfile.write(reply)

          def log_message(self, *args):
              pass

      with http.server.ThreadingHTTPServer(("127.0.0.1", 0), StandIn) as server, \
              put_back("/home/user/test_e2e.rb", "/home/user/integration_result.log") as (script, log):
          threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
          try:
              script.write_bytes(re.sub(rb"\b5000\b", b"%d" % server.server_address[1], script.read_bytes()))
              for status in (200, random.choice([201, 202, 203])):
                  result = random.randint(100, 10 ** 6)
                  received.clear()
                  log.write_text("")
                  run_program("ruby", str(script), stdin=subprocess.DEVNULL)
                  assert ("/api/v1/compute", payload) in received, "The Ruby script did not post the given graph."
                  assert log.read_text().strip() == f"Result: {result}, Status: {status}", "The log does not show the reply."
          finally:
              server.shutdown()
