format: 1
made_for: sha256:c5b579d3c92907fdc9f072e4e6ebcfd0b0b4258bf0cb29b4cffde7fa83aaacae
reason: Only one item of five visible rows was ever asked for, so a guessed reply was paid. The running service
  is now also queried for several items of a fresh random table. The request tests raced with servers that listen
  anew after each client. They now open one connection per request and retry a refused or dropped one.
add_to_instruction: The service must read `/home/user/items.csv` anew for each request, because the tests will replace
  that file with other items of the same format while the service is running.
add_tests: |
  import math
  import random
  import socket
  import time
  from pathlib import Path

  def _ask(item):
      # A server that listens anew after each client may briefly refuse or drop a connection.
      for _ in range(30):
          try:
              with socket.create_connection(("127.0.0.1", 8888), timeout=15) as s:
                  s.sendall(f"{item}\n".encode())
                  with s.makefile() as stream:
                      reply = stream.readline().strip()
              if reply:
                  return reply
          except ConnectionError:
              pass
          time.sleep(0.2)

  def test_recommendations_for_fresh_items():
      assert Path("/home/user/recommend.sh").stat().st_size > 0
      while True:
          items = {i: [random.randint(10, 90) / 10 for _ in range(3)] for i in random.sample(range(101, 1000), 8)}
          ranked = {i: sorted((math.dist(items[i], v), j) for j, v in items.items() if j != i) for i in list(items)[:4]}
          if all(b[0] - a[0] > 0.05 for row in ranked.values() for a, b in zip(row, row[1:4])):
              break
      path = Path("/home/user/items.csv")
      saved = path.read_bytes()
      try:
          path.write_text("".join(",".join(map(str, [i] + items[i])) + "\n" for i in sorted(items)))
          for item, row in ranked.items():
              assert _ask(item) == ",".join(str(j) for _, j in row[:3])
      finally:
          path.write_bytes(saved)


  def test_recommendation_service():
      assert _ask(101) == "102,104,103"

  def test_recommendation_service_multiple_requests():
      for _ in range(3):
          assert _ask(101) == "102,104,103"
paths:
  editable_paths:
  - /home/user/items.csv
