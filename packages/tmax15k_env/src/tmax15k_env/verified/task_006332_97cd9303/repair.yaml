format: 1
made_for: sha256:69f519dd40b135bed736408464ceac7d5bdef6554e96a84f1960c791b9807c63
reason: One expected note length was miscounted, so right answers were refused. The constant is corrected, and the
  script is now also run on random logs in the same encodings and timestamp formats.
add_to_instruction: The tests will also put other rows, in the same encodings and formats, into the files in `/home/user/raw_logs/`
  and run your script again.
add_tests: |
  def test_normalized_configs_content():
      with open("/home/user/normalized_configs.csv", encoding="utf-8", newline="") as f:
          assert list(csv.reader(f)) == [
              ["ServerID", "EpochTimestamp", "ConfigKey", "NotesLength"],
              ["srv-C", "1698170400", "feature_flag_x", "7"],
              ["srv-A", "1698273000", "max_connections", "47"],
              ["srv-B", "1698273000", "cache_size", "104"],
              ["srv-C", "1698273000", "worker_threads", "12"],
              ["srv-A", "1698340500", "timeout", "10"],
              ["srv-B", "1698393600", "log_level", "12"],
          ]


  def test_script_on_other_logs():
      import random
      import subprocess
      import time
      from pathlib import Path
      out = Path("/home/user/normalized_configs.csv")
      servers = {"A": ("utf-8", '"%Y-%m-%d %H:%M:%S PST"', -8), "B": ("iso-8859-1", "%m/%d/%Y %I:%M %p GMT", 0),
                 "C": ("utf-16-le", "%Y-%m-%dT%H:%M:%SZ", 0)}
      paths = {s: Path(f"/home/user/raw_logs/server_{s}.csv") for s in servers}
      saved = {p: p.read_bytes() for p in [out, *paths.values()]}
      words = "Raised lowered the limit cache after review to 30s".split()
      # The dates are in January, when Pacific time has no daylight saving, and every server shares one of them.
      times = [1673600400 + 60 * m for m in random.sample(range(20000), 10)]
      rows = []
      try:
          for k, (s, (encoding, form, hours)) in enumerate(servers.items()):
              text = "ServerID,Timestamp,ConfigKey,Notes\n"
              for i, t in enumerate([times[9]] + times[3 * k:3 * k + 3]):
                  note = "\n".join(" ".join(random.sample(words, random.randint(1, 6))) for _ in range(1 + i % 3))
                  key = random.choice(["timeout", "cache_size", "log_level"])
                  text += f'srv-{s},{time.strftime(form, time.gmtime(t + 3600 * hours))},{key},"{note}"\n'
                  rows.append([f"srv-{s}", str(t), key, str(len(note))])
              paths[s].write_bytes(text.encode(encoding))
          out.unlink()
          subprocess.run(["bash", "/home/user/process_logs.sh"], cwd="/home/user", stdin=subprocess.DEVNULL,
                         capture_output=True, timeout=60)
          with open(out, encoding="utf-8", newline="") as f:
              got = list(csv.reader(f))
      finally:
          for path, content in saved.items():
              path.write_bytes(content)
      assert got == [["ServerID", "EpochTimestamp", "ConfigKey", "NotesLength"]] + sorted(rows, key=lambda r: (int(r[1]), r[0]))
paths:
  editable_paths:
  - /home/user/raw_logs
