format: 1
made_for: sha256:b106bec935578514665686fabc805546791ff55d7c83316607f2289e16e7b063
reason: The endpoint was queried only for the seven handed-out lines, so a static reply was paid. The test now appends
  fresh valid and invalid lines several times, as the log emitter would, and checks the reply after each batch.
add_tests: |
  import json
  import random
  import urllib.request
  from pathlib import Path


  def test_stats_follow_appended_lines():
      log = Path("/app/logs/events.log")
      saved, latest = log.read_bytes(), {}
      try:
          for batch in range(3):
              # The first batch has a valid line for every level, so the earlier contents do not affect the reply.
              levels = random.sample(["INFO", "WARN", "ERROR", "DEBUG"], 3 if batch else 4)
              entries = [(level, random.randint(1, 900)) for level in levels]
              entries.insert(-1, (random.choice(levels), f"latency=-{random.randint(1, 50)}ms"))
              entries += [(random.choice(levels), text) for text in random.sample(["latency=NaNms", "latency=12.5ms", "latency=ms"], 2)]
              values = [value for _, value in entries if isinstance(value, int)]
              with log.open("a") as f:
                  for i, (level, value) in enumerate(entries):
                      field = f"latency={value}ms" if isinstance(value, int) else value
                      line = f"2023-10-26T1{batch}:{i:02d}:00Z | {level} | {field} | Request {random.randrange(10 ** 6)}"
                      f.write(line + "\n")
                      if isinstance(value, int):
                          latest[level] = line
              with urllib.request.urlopen("http://127.0.0.1:8000/api/stats", timeout=30) as response:
                  reply = json.load(response)
              assert abs(reply["rolling_avg_3"] - sum(values[-3:]) / 3) < 0.06, "The average does not follow the log."
              assert reply["latest_by_level"] == latest, "The latest lines do not follow the log."
      finally:
          log.write_bytes(saved)
