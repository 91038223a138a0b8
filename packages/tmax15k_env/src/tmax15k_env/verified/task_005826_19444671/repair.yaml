format: 1
made_for: sha256:3abea9f56fa75573a496cd9376763f68f6edbc0c77bd2eb7b534a710764c9a8e
reason: Only one malformed message was sent, so a worker that always answers with the error was paid. The new test
  sends valid and malformed messages in random order to one worker process and compares each reply. After an agent
  had tried its fix, the port could still be in TIME_WAIT, so a correct worker failed to start. The test now starts
  the worker again for as long as that state can last.
add_to_instruction: Any payload that is not valid UTF-8 JSON must get the error response, in the same framing as
  other replies, and valid payloads must be answered as before. The checks start the worker themselves, so do not
  leave it running.
remove_tests:
- test_worker_patch
add_tests: |
  import json, os, random, socket, struct, subprocess, time


  def test_worker_on_mixed_messages(tmp_path):
      import json, os, random, socket, struct, subprocess, time
      rng = random.SystemRandom()
      ok, error = {"status": "ok"}, {"status": "error", "message": "Invalid payload format"}
      cases = []
      for _ in range(4):
          word = os.urandom(rng.randint(1, 20)).hex()
          wide = rng.choice("\u00e9\u20ac\U0001f600").encode()
          head = b'{"test":"' + word.encode()
          for body, want in ((head + b'"}', ok), (head + wide + b'"}', ok), (json.dumps({"k": word, "n": [1, 2]}).encode(), ok),
                             (head + wide[:-1], error), (head + wide[:-1] + b'"}', error), (head + b'" "x"}', error)):
              cases.append((len(body), body, want))
      cases.append((100, head + wide[:-1], error))
      rng.shuffle(cases)
      log = tmp_path / "worker.log"
      def start():
          with open(log, "wb") as out:
              return subprocess.Popen(["python3", "/home/user/app/worker.py"], stdout=out, stderr=out)
      proc, deadline = start(), time.time() + 75
      try:
          for i, (length, body, want) in enumerate(cases):
              while True:
                  # The agent's own trial run can leave the port in TIME_WAIT for a minute.
                  if i == 0 and proc.poll() is not None and b"already in use" in log.read_bytes():
                      time.sleep(2)
                      proc = start()
                  elif proc.poll() is not None:
                      raise AssertionError("The worker is not running.")
                  try:
                      s = socket.create_connection(("127.0.0.1", 9000), timeout=10)
                      break
                  except ConnectionRefusedError:
                      assert time.time() < deadline, "The worker does not listen."
                      time.sleep(0.5)
              with s, s.makefile("rb") as reply:
                  s.sendall(struct.pack(">BI", 2, length) + body)
                  if length > len(body):
                      s.shutdown(socket.SHUT_WR)
                  _, size = struct.unpack(">BI", reply.read(5))
                  assert json.loads(reply.read(size)) == want
          time.sleep(0.3)
          assert proc.poll() is None
      finally:
          proc.kill()
          proc.wait()
