format: 1
made_for: sha256:550e20f01a3ccc93f439e73afec8ce7571e1d2485231e18d71bf413df7ba73f2
reason: Canned files and replies were paid. The archive is now compared with the inputs, and the service must follow
  a change in Redis.
add_to_instruction: The endpoint must read the hash anew for each request.
add_tests: |
  import csv, json, secrets


  def test_the_archive_keeps_all_but_the_address():
      given, kept = (json.load(open(f"/app/data/{folder}/file1.json")) for folder in ("incoming", "archive"))
      assert kept == {**given, "email": "[REDACTED]"}
      given, kept = (list(csv.reader(open(f"/app/data/{folder}/file2.csv"))) for folder in ("incoming", "archive"))
      assert kept == [[row[0], "[REDACTED]", *row[2:]] for row in given]


  def test_the_service_reads_redis():
      import redis

      store, name, value = redis.Redis("127.0.0.1", decode_responses=True), secrets.token_hex(4), secrets.token_hex(32)
      store.hset("archive_manifest", name, value)
      try:
          held = store.hgetall("archive_manifest")
          assert len(held) == 3 and requests.get("http://127.0.0.1:5000/manifest", timeout=20).json() == held
      finally:
          store.hdel("archive_manifest", name)
paths:
  input_paths:
  - /app/data/incoming
