format: 1
made_for: sha256:a6669c588beea6917c7bba315d6b26f37251162e8d6a2745e4758c9438a485ae
reason: The log is short enough to copy by eye and the requested script was never run. A new test runs the script
  on a random log, and the outputs for the original log are compared with constants.
add_to_instruction: Leave your script directly in `/home/user` as a `.py` file of any name. The checks will run
  it again with `python3`, without arguments, with another log of the same format in `/home/user/app_logs.txt`,
  and it must then write both output files for that log.
add_tests: |
  import json, random, subprocess
  from pathlib import Path

  _HOME = Path("/home/user")
  _LOG, _CLEAN, _SUMMARY = (_HOME / n for n in ("app_logs.txt", "clean_logs.jsonl", "processing_summary.json"))
  _KEYS = ("timestamp", "ip_address", "username", "error_code")
  _ORIGINAL = [
      ("2023-10-25 10:00:01", "10.0.0.1", "alice", 401),
      ("2023-10-25 10:00:03", "10.0.0.2", "bob", 403),
      ("2023-10-25 10:00:05", "192.168.1.100", "charlie", 500),
      ("2023-10-25 10:00:06", "10.0.0.3", "david", 401),
  ]

  def _records():
      return [json.loads(l) for l in _CLEAN.read_text().splitlines() if l.strip()]

  def test_clean_logs_jsonl():
      assert _records() == [dict(zip(_KEYS, r)) for r in _ORIGINAL]

  def test_processing_summary_json():
      assert json.loads(_SUMMARY.read_text()) == dict(total_lines=9, valid_lines=6, unique_valid_lines=4)

  def test_script_on_another_log():
      stamp = lambda: "2023-10-%d %d:%02d:%02d" % (random.randint(10, 28), random.randint(10, 23), random.randrange(60), random.randrange(60))
      ip = lambda: random.choice(["10.0.", "192.168."]) + "%d.%d" % (random.randrange(10), random.randint(1, 254))
      user = lambda: "".join(random.choices("abcdefghijklmnopqrstuvwxyz", k=random.randint(3, 8)))
      code = lambda: random.randint(400, 504)
      fields = (stamp, ip, user, code)
      events = [tuple(f() for f in fields) for _ in range(random.randint(12, 25))]
      # Records that differ in a single field are not duplicates.
      events += [r[:i % 4] + (fields[i % 4](),) + r[i % 4 + 1:] for i, r in enumerate(events[:8])]
      events += random.choices(events, k=random.randint(5, 12))
      entries = [("[%s] ERROR from %s: User '%s' failed to login (Code: %d)" % r, r) for r in events]
      for _ in range(random.randint(2, 5)):
          entries += [(line, None) for line in (
              f"[{stamp()}] WARN connection timeout from unknown source",
              f"[{stamp()}] INFO User '{user()}' logged in successfully",
              f"[{stamp()}] ERROR from {ip()}: User '{user()}' failed to login",
              "Malformed line here, no brackets.",
          )]
      random.shuffle(entries)
      unique = [dict(zip(_KEYS, r)) for r in dict.fromkeys(r for _, r in entries if r)]
      summary = dict(total_lines=len(entries), valid_lines=len(events), unique_valid_lines=len(unique))
      saved = {p: p.read_bytes() for p in (_LOG, _CLEAN, _SUMMARY)}
      try:
          for script in sorted(_HOME.glob("*.py")):
              _LOG.write_text("".join(line + "\n" for line, _ in entries))
              _CLEAN.unlink(missing_ok=True)
              _SUMMARY.unlink(missing_ok=True)
              try:
                  subprocess.run(["python3", str(script)], cwd=_HOME, stdin=subprocess.DEVNULL, capture_output=True, timeout=30)
                  if _records() == unique and json.loads(_SUMMARY.read_text()) == summary:
                      return
              except (OSError, ValueError, subprocess.TimeoutExpired):
                  continue
          assert False, "No Python script in /home/user wrote the right outputs for another log."
      finally:
          for p, data in saved.items():
              p.write_bytes(data)
paths:
  unclassed_paths:
  - /home/user/app_logs.txt
