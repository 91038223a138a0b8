format: 1
made_for: sha256:550e20f01a3ccc93f439e73afec8ce7571e1d2485231e18d71bf413df7ba73f2
reason: Canned files and replies were paid. The archive is now compared with the inputs, and the service must follow
  a change in Redis. The archived files could be typed by eye from three one-line inputs. The archiving script is
  now run again on random incoming files, and the archive and the manifest are compared whole.
add_to_instruction: The endpoint must read the hash anew for each request. Save the script that does phases 1 and
  2 as `/app/archive.py`. The checks will add other files to `/app/data/incoming/` and run it again with `python3
  /app/archive.py`, so leave Redis running.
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


  def test_the_script_archives_other_files():
      import csv, hashlib, io, json, random, secrets, subprocess
      from pathlib import Path
      import redis
      incoming, archive = Path("/app/data/incoming"), Path("/app/data/archive")
      store = redis.Redis("127.0.0.1", decode_responses=True)
      word = lambda: "w" + secrets.token_hex(4)
      address = lambda: f"{word()}@{word()}.com"
      given, wanted = {}, {}
      for secret, has_email in [(True, True), (True, False), (False, True)] * 3:
          note = f"{word()} {'CONFIDENTIAL' if secret else 'public'} {word()}"
          doc = {"id": random.randrange(10 ** 6), "contact": address(), "owner": {"email": address()}, "notes": note}
          if has_email:
              doc["email"] = address()
          rows = [[word(), address() if has_email and i != 1 else word(), address(), f"{word()}, {word()}"] for i in range(4)]
          random.choice(rows)[3] = note
          table = io.StringIO()
          csv.writer(table, lineterminator="\n").writerows(rows)
          json_name, csv_name = word() + ".json", word() + ".csv"
          given[json_name], given[csv_name] = json.dumps(doc) + "\n", table.getvalue()
          if secret:
              wanted[json_name] = {**doc, "email": "[REDACTED]"} if has_email else doc
              wanted[csv_name] = [[r[0], "[REDACTED]" if "@" in r[1] else r[1], *r[2:]] for r in rows]
      given[word() + ".txt"] = f"1,{address()},CONFIDENTIAL\n"
      saved_files = {p: p.read_bytes() for p in archive.iterdir() if p.is_file()}
      saved_manifest = store.hgetall("archive_manifest")
      try:
          for name, text in given.items():
              (incoming / name).write_text(text)
          run = subprocess.run(["python3", "/app/archive.py"], cwd="/app", stdin=subprocess.DEVNULL,
                               stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, timeout=60)
          assert {n for n in given if (archive / n).exists()} == set(wanted), f"The wrong files were archived (exit code {run.returncode})."
          for name, content in wanted.items():
              text = (archive / name).read_text()
              assert (json.loads(text) if name.endswith(".json") else list(csv.reader(text.splitlines()))) == content, name
          checksums = {n: hashlib.sha256((archive / n).read_bytes()).hexdigest() for n in [*wanted, "file1.json", "file2.csv"]}
          assert store.hgetall("archive_manifest") == checksums
      finally:
          for name in given:
              (incoming / name).unlink(missing_ok=True)
              (archive / name).unlink(missing_ok=True)
          for path, data in saved_files.items():
              path.write_bytes(data)
          store.delete("archive_manifest")
          for name, checksum in saved_manifest.items():
              store.hset("archive_manifest", name, checksum)
paths:
  input_paths:
  - /app/data/incoming
