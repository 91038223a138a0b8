format: 1
made_for: sha256:28dc866e9f8daa9818389aa5cb0db34df9bb87d7617b7461d0caad48b84a965b
reason: The verifier never ran the pipeline, ignored the masking, accepted any pack with the magic word and only
  searched the server's replies. The pipeline is now run on a fresh log, and the pack and both replies are compared
  in full.
add_to_instruction: Put steps 1 to 4 in `/home/user/pipeline.sh`, which must also save the masked log, in the input's
  format, as `/home/user/masked_logs.csv`. The checks will run `bash /home/user/pipeline.sh` again with another
  log, not necessarily in time order, at `/home/user/l10n_logs.csv`, so it must write its four files anew and then
  exit; start the server separately. The spaces around each `|` are not part of the fields.
add_tests: |
  import hashlib, random, re, socket, subprocess
  from pathlib import Path

  _HOME = Path("/home/user")


  def _lines(name):
      return sorted(l.strip() for l in (_HOME / name).read_text().splitlines() if l.strip())


  def _ask(request):
      with socket.create_connection(("127.0.0.1", 8888), timeout=10) as s:
          s.sendall(request)
          return b"".join(iter(lambda: s.recv(4096), b""))


  def test_pack_bin_file():
      # This is what the compiler makes of the texts used here.
      want = b"TMPK" + bytes(b ^ 0x42 for b in (_HOME / "clean_tm.csv").read_bytes())
      assert (_HOME / "pack.bin").read_bytes() == want


  def test_tcp_get_anomalies():
      for _ in range(2):
          assert _ask(b"GET_ANOMALIES\n") == (_HOME / "anomalies.txt").read_bytes()


  def test_tcp_get_pack():
      for _ in range(2):
          assert _ask(b"GET_PACK\n") == (_HOME / "pack.bin").read_bytes()


  def test_pipeline_on_fresh_log():
      events, anomalies, clean = [], [], []
      hours = ["2023-10-%02dT%02d" % (d, h) for d in (4, 5, 6) for h in range(8, 18)]
      for hour, count in zip(random.sample(hours, 5), (3, 10, 11, random.randint(12, 16), random.randint(12, 20))):
          for i, minute in enumerate(random.sample(range(60), count + 2)):
              events.append(("%s:%02d:00Z" % (hour, minute), "MISSING" if i < count else "VIEW", "Error %d" % i, ""))
          if count > 10:
              anomalies.append("%s,%d" % (hour, count))
      for n in random.sample(range(100, 1000), 6):
          source = "Open item %d" % n
          for hour in sorted(random.sample(hours, random.randint(1, 4))):
              target = "Ouvrir %d" % random.randrange(10 ** 6)
              events.append(("%s:%02d:30Z" % (hour, random.randrange(60)), "UPDATE", source, target))
          clean.append(hashlib.md5(source.encode()).hexdigest() + "," + target)
      random.shuffle(events)
      log, masked = "", []
      for stamp, action, source, target in events:
          ip = "10.%d.%d.%d" % tuple(random.randint(1, 254) for _ in range(3))
          user, domain = random.choice(["john.doe", "erin", "frank"]), random.choice(["vendor.com", "agency.org"])
          log += " | ".join([stamp, ip, user + "@" + domain, action, source, target]) + "\n"
          masked.append("|".join([stamp, "0.0.0.0", "***@" + domain, action, source, target]))
      paths = [_HOME / n for n in ("l10n_logs.csv", "masked_logs.csv", "anomalies.txt", "clean_tm.csv", "pack.bin")]
      saved = {p: p.read_bytes() for p in paths if p.exists()}
      try:
          for p in paths:
              p.unlink(missing_ok=True)
          paths[0].write_text(log)
          subprocess.run(["bash", "/home/user/pipeline.sh"], cwd=_HOME, stdin=subprocess.DEVNULL,
                         stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, timeout=90)
          assert sorted(re.sub(r"\s*\|\s*", "|", l) for l in _lines("masked_logs.csv")) == sorted(masked)
          assert _lines("anomalies.txt") == sorted(anomalies)
          assert _lines("clean_tm.csv") == sorted(clean)
          test_pack_bin_file()
      finally:
          for p, data in saved.items():
              p.write_bytes(data)
paths:
  unclassed_paths:
  - /home/user/l10n_logs.csv
