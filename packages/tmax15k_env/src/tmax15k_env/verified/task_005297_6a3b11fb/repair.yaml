format: 1
made_for: sha256:74a2296b08b3e120c26589a05db4857eba0acc15945cdf7a1b3c01721eb626f1
reason: 'The verifier only looked for an OK reply, so a canned server was paid. Added tests run each handler on
  its own: the ingest handler must forward a cleaned line to a stand-in DB and relay its reply, and the DB handler''s
  final load score must be right for healthy and corrupted values.'
add_to_instruction: Each handler will also be run on its own with `bash`, with one line on standard input. Keep
  the DB port number written in `/app/ingest_handler.sh`, keep the forwarded format (the metric's fields followed
  by the timestamp), and leave the final load score in the shell variable `load` in `/app/db_handler.sh`.
add_tests: |
  def test_ingest_handler_cleans_and_forwards():
      import random, re, socketserver, subprocess, threading
      received = []

      class Database(socketserver.StreamRequestHandler):
          timeout = 10

          def handle(self):
              line = self.rfile.readline()
              if line:
                  received.append(line)
                  self.wfile.write(self.server.reply)

      with socketserver.TCPServer(("127.0.0.1", 0), Database) as server:
          threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
          # The real DB service holds port 8001, so the handler is pointed at the stand-in's port.
          with open("/app/ingest_handler.sh") as f:
              script = re.sub(r"\b8001\b", str(server.server_address[1]), f.read())
          try:
              for template, reply in [("METRIC {} {}\r {}\n", b"OK\n"), ("METRIC {} {}\0 {}\r\n", b"OK\n"),
                                      ("METRIC {} {} {}\n", b"ERROR\n")]:
                  fields = [random.choice(["cache", "worker", "webapp"]), str(random.randint(10, 99)), str(random.randint(10, 99))]
                  server.reply = reply
                  received.clear()
                  run = subprocess.run(["bash", "-c", script, "/app/ingest_handler.sh"], cwd="/app",
                                       input=template.format(*fields).encode(), capture_output=True, timeout=30)
                  assert received, "The ingest handler forwarded nothing to the DB service."
                  assert b"\r" not in received[0] and b"\0" not in received[0], "Corrupted characters were forwarded."
                  words = received[0].decode().split()
                  assert words[:4] == ["METRIC"] + fields and len(words) > 4, f"Wrong line forwarded: {received[0]!r}"
                  if reply != b"OK\n":
                      assert run.stdout.strip() != b"OK", "The ingest handler does not relay the DB service's reply."
          finally:
              server.shutdown()


  def test_db_handler_computes_the_load(tmp_path):
      import os, random, subprocess, time
      trace, hook = tmp_path / "load.txt", tmp_path / "hook.sh"
      # The handler never prints the score, so a trap records the variable as the script runs.
      hook.write_text(f"set -T\ntrap 'echo \"${{load-}}\" >> {trace}' DEBUG EXIT\n")
      a, b = random.sample(range(10, 100), 2)
      for cpu, mem, load in [(a, b, a + b), (a, "NaN", a), (b, "N/A", b), ("N/A", a, a)]:
          trace.write_text("")
          run = subprocess.run(["bash", "/app/db_handler.sh"], cwd="/app", env=dict(os.environ, BASH_ENV=str(hook)),
                               input=f"METRIC worker {cpu} {mem} {int(time.time())}\n",
                               capture_output=True, text=True, timeout=30)
          assert run.stdout.strip() == "OK", f"The DB handler did not accept cpu={cpu} and mem={mem}."
          assert trace.read_text().split()[-1:] == [str(load)], f"Wrong final load score for cpu={cpu} and mem={mem}."


  def test_missing_value():
      assert send_payload("METRIC worker 35\n") == "OK\n"
paths:
  editable_paths:
  - /app/ingest_handler.sh
  - /app/db_handler.sh
