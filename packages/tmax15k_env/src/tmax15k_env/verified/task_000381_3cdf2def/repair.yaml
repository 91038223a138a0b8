format: 1
made_for: sha256:cea6c618b06e1408c314b763ec486e29e34c3572e185a5bfe2fd9174bd06fb36
reason: The counters and alerts were never tied to any log, so invented ones were paid. The test now queues its
  own valid and invalid logs under fresh service names, and requires exact counts and the verbatim critical lines
  on two connected clients.
add_to_instruction: The tests will also push their own valid and invalid logs, with other service names, to `raw_logs`.
add_tests: |
  import json
  import os
  import random
  import select
  import socket
  import time
  import uuid

  import redis
  import requests


  def _probe_batch():
      service = f"s{os.urandom(5).hex()}-service"

      def log(level="CRITICAL", drop=None, **changes):
          record = {"id": str(uuid.uuid4()), "timestamp": time.time(), "service": service, "level": level, "msg": os.urandom(4).hex(), **changes}
          return json.dumps({k: v for k, v in record.items() if k != drop}, separators=random.choice([(", ", ": "), (",", ":")]))

      valid = {level: [log(level) for _ in range(random.randint(3, 7))] for level in ("INFO", "WARN", "CRITICAL")}
      invalid = [log("DEBUG"), log("FATAL"), log(id="invalid-uuid"), log("INFO", id="invalid-uuid"), log(drop="msg"), log(extra="field")]
      # The invalid logs lie in the middle, so they are taken before the last valid one from either end.
      lines = valid["INFO"] + valid["WARN"][:1] + invalid + valid["WARN"][1:] + valid["CRITICAL"]
      return service, lines, ({f"{service}_{level}": len(logs) for level, logs in valid.items()}, [sorted(valid["CRITICAL"])] * 2)


  def test_queued_logs_are_counted_and_broadcast():
      received = {socket.create_connection(("127.0.0.1", 9000), timeout=10): b"" for _ in range(2)}

      def listen(seconds):
          end = time.monotonic() + seconds
          while time.monotonic() < end:
              for client in select.select(list(received), [], [], 0.05)[0]:
                  received[client] += client.recv(1 << 20)

      def observed(service):
          counts = requests.get("http://127.0.0.1:8080/metrics", timeout=20).json()
          return ({k: v for k, v in counts.items() if k.startswith(service)},
                  [sorted(l for l in data.decode().split("\n") if service in l) for data in received.values()])

      try:
          deadline = time.monotonic() + 40
          while not all(received.values()):
              assert time.monotonic() < deadline, "A connected client receives no alerts."
              listen(0.1)
          # One batch goes to each end of the list, so a backlog does not matter whichever end is read.
          batches, queue = [_probe_batch(), _probe_batch()], redis.Redis()
          queue.lpush("raw_logs", *batches[0][1])
          queue.rpush("raw_logs", *batches[1][1])
          while not (done := [(service, want) for service, _, want in batches if observed(service) == want]):
              assert time.monotonic() < deadline, "The queued logs were not counted and broadcast correctly."
              listen(0.1)
          listen(0.3)
          assert all(observed(service) == want for service, want in done), "An invalid log was counted or broadcast."
      finally:
          for client in received:
              client.close()
