format: 1
made_for: sha256:7148ecee3055a016cf183f465bf09d1d0a2cc1664eb2e83e6e89ef3b00ff59e2
reason: The logged result could be worked out from the instruction. The service is now given new graphs, and the
  Ruby script is run.
add_to_instruction: Leave the API running, since the checks will send it other graphs.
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
