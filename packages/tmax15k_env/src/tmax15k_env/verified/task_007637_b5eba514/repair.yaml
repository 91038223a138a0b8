format: 1
made_for: sha256:4191fb490dfef6f57e394ef44c60bf60cc979126711c68e961140e4bcb2d02a3
reason: The verifier never ran the script, so a typed log was paid. The script is now run on a fresh random pipeline
  against a WebSocket server of the test, and the log for the original pipeline is compared with fixed values. The
  dashboard appends to its log, so a correct script that was run more than once was refused. The log must now end
  with one complete, correct run.
add_to_instruction: The tests will run `/home/user/analyze.py` again, without arguments, after `/home/user/pipeline.json`
  has been replaced by another pipeline, and will check the messages that it sends.
add_tests: |
  # The script's connections go to the test's own server, whether or not the dashboard is running.
  _REDIRECT = r"""
  import runpy, socket, sys
  port = int(sys.argv[1])

  def redirected(original):
      def call(self, address):
          if isinstance(address, tuple) and address[1] == 9999:
              address = (address[0], port, *address[2:])
          return original(self, address)
      return call

  socket.socket.connect = redirected(socket.socket.connect)
  socket.socket.connect_ex = redirected(socket.socket.connect_ex)
  sys.argv = ["/home/user/analyze.py"]
  runpy.run_path(sys.argv[0], run_name="__main__")
  """


  def _fresh_expression(op, depth):
      import operator, random
      ops = {"ADD": operator.add, "SUB": operator.sub, "MUL": operator.mul, "DIV": operator.floordiv, "XOR": operator.xor}
      while True:
          sides = []
          for _ in range(2):
              n = random.randint(1, 255)
              nested = depth and random.random() < 0.6
              sides.append(_fresh_expression(random.choice(list(ops)), depth - 1) if nested else (str(n), n))
          (left, a), (right, b) = sides
          if 0 < ops[op](a, b) < 10 ** 6:
              return f"{op} {left} {right}", ops[op](a, b)


  def test_script_on_fresh_pipeline():
      import json, random, string, subprocess, sys, threading, time
      from pathlib import Path
      from websockets.sync.server import serve
      names = [c + "".join(random.choices(string.ascii_lowercase, k=5)) for c in random.sample(string.ascii_lowercase, 15)]
      steps, values = {}, {}
      for i, (name, op) in enumerate(zip(names, ["ADD", "SUB", "MUL", "DIV", "XOR"] * 3)):
          expr, values[name] = _fresh_expression(op, 2)
          steps[name] = {"deps": random.sample(names[:i], min(i, random.randint(0, 2))), "expr": expr}
      order = []
      while len(order) < len(names):
          order.append(min(n for n in names if n not in order and set(steps[n]["deps"]) <= set(order)))
      received = []

      def handler(connection):
          for message in connection:
              received.append(message)

      pipeline, log = Path("/home/user/pipeline.json"), Path("/home/user/ws_received.log")
      saved = {p: p.read_bytes() for p in (pipeline, log)}
      server = serve(handler, "127.0.0.1", 0)
      threading.Thread(target=server.serve_forever, daemon=True).start()
      try:
          pipeline.write_text(json.dumps({n: steps[n] for n in random.sample(names, len(names))}, indent=2))
          subprocess.run([sys.executable, "-c", _REDIRECT, str(server.socket.getsockname()[1])], cwd="/home/user",
                         stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, timeout=90)
          deadline = time.monotonic() + 3
          while len(received) < len(order) and time.monotonic() < deadline:
              time.sleep(0.05)
          assert [json.loads(m) for m in received] == [{"step": n, "result": values[n]} for n in order]
      finally:
          server.shutdown()
          for path, content in saved.items():
              path.write_bytes(content)


  def test_websocket_log_correct():
      import json
      expected = [("fetch_deps", 25), ("compile_c", 10), ("generate_assets", 85),
                  ("compile_ui", 30), ("link_binary", 40), ("package_apk", 40)]
      with open("/home/user/ws_received.log") as f:
          last_run = [line for line in f if line.strip()][-len(expected):]
      assert [json.loads(line) for line in last_run] == [{"step": step, "result": result} for step, result in expected]
paths:
  editable_paths:
  - /home/user/pipeline.json
