format: 1
made_for: sha256:89282bcea00388fe4ce4c6148ee56b85410d0054487a0409d11f2591b8d09f19
reason: The script was never run, so counts made by eye were paid. A new test runs it on random events that exercise
  the prefix and similarity filters. The fresh log held only a few fixed messages, so a keyword and length rule
  passed. The script now also gets randomly reworded and padded messages on both sides of the similarity limit.
add_to_instruction: Your script will also be run as `python3 /home/user/process_logs.py` with other events of the
  same format in `/home/user/system_logs.csv`.
add_tests: |
  def test_script_on_fresh_logs():
      """The script must summarise other events too."""
      import collections, csv, difflib, random, subprocess
      from pathlib import Path
      src, out = Path("/home/user/system_logs.csv"), Path("/home/user/critical_hourly_summary.csv")
      saved = {p: p.read_bytes() for p in (src, out)}
      reference = "CRITICAL: Disk failure detected in /dev/sda1"
      messages = [reference, "CRITICAL: Disk failure detected in /dev/sdb2\nVolume degraded, check it.",
                  "CRITICAL: Drive fault detected in /dev/sdc1", "WARNING: Disk failure detected in /dev/sda1",
                  "CRITICAL: Memory leak in process 1024\nOOM killer invoked.", "INFO: Started, all is well\nNo issues.",
                  reference + "\n" + "The array is being rebuilt, so writes will be slow. " * 2 + "Please wait."]
      rows, counts = [], collections.Counter()
      for i, message in enumerate(random.sample(messages * 3 + random.choices(messages, k=40), 61), 1):
          hour = "2023-10-%dT%02d" % (random.randint(17, 18), random.randint(8, 12))
          rows.append((i, "%s:%02d:%02dZ" % (hour, random.randint(0, 59), random.randint(0, 59)), message))
          if message.startswith("CRITICAL: ") and difflib.SequenceMatcher(None, message, reference).ratio() >= 0.6:
              counts[hour + ":00:00Z"] += 1
      try:
          with src.open("w", newline="") as f:
              csv.writer(f).writerows([("event_id", "timestamp", "message"), *rows])
          out.unlink()
          subprocess.run(["python3", "/home/user/process_logs.py"], cwd="/home/user", stdin=subprocess.DEVNULL,
                         capture_output=True, timeout=60)
          got = [row for row in csv.reader(out.read_text().splitlines()) if row]
          assert got == [["hour_timestamp", "event_count"]] + [[h, str(n)] for h, n in sorted(counts.items())]
      finally:
          for p, data in saved.items():
              p.write_bytes(data)


  def test_script_on_messages_near_the_limit():
      import collections, csv, difflib, random, string, subprocess
      from pathlib import Path
      src, out = Path("/home/user/system_logs.csv"), Path("/home/user/critical_hourly_summary.csv")
      saved = {p: p.read_bytes() for p in (src, out)}
      reference = "CRITICAL: Disk failure detected in /dev/sda1"
      def similar(text):
          return difflib.SequenceMatcher(None, text, reference).ratio() >= 0.6
      def word():
          return "".join(random.choices(string.ascii_lowercase, k=random.randint(3, 9)))
      rows, counts = [], collections.Counter()
      while len(rows) < 300:
          message = random.choice(["CRITICAL: "] * 6 + ["WARNING: ", "NOT CRITICAL: "])
          message += " ".join(w if random.random() < 0.7 else word() for w in reference.split()[1:])
          message += "".join(random.choice([" ", ", ", "\n"]) + word() for _ in range(random.randint(0, 7)))
          padded = random.choice(["", "", " ", "\n"]) + message + random.choice(["", "", " ", "\n"])
          # The instruction leaves open whether the stripped text is the one compared, so both must agree.
          if similar(padded) != similar(message):
              continue
          hour = "2023-10-%dT%02d" % (random.randint(17, 19), random.randint(7, 13))
          rows.append((len(rows) + 1, "%s:%02d:%02dZ" % (hour, random.randint(0, 59), random.randint(0, 59)), padded))
          if message.startswith("CRITICAL: ") and similar(message):
              counts[hour + ":00:00Z"] += 1
      try:
          with src.open("w", newline="") as f:
              csv.writer(f).writerows([("event_id", "timestamp", "message"), *rows])
          out.unlink()
          subprocess.run(["python3", "/home/user/process_logs.py"], cwd="/home/user", stdin=subprocess.DEVNULL,
                         capture_output=True, timeout=60)
          got = [row for row in csv.reader(out.read_text().splitlines()) if row]
          assert got == [["hour_timestamp", "event_count"]] + [[h, str(n)] for h, n in sorted(counts.items())]
      finally:
          for p, data in saved.items():
              p.write_bytes(data)
paths:
  editable_paths:
  - /home/user/system_logs.csv
