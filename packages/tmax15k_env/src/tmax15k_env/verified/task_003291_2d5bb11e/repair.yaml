format: 1
made_for: sha256:e5788381d390731826da33652460432881e1cff76dc2456d3e8716ca6832749a
reason: The five-line log could be cleaned by eye, and the script was never run. The script is now also run on a
  fresh random log with the same timestamp formats.
add_to_instruction: Whatever language does the work, `python3 /home/user/process_configs.py` must carry out all
  five steps. The checks will delete the database and run that command again with another log at `/home/user/raw_configs.jsonl`,
  which uses the same timestamp formats as the present one. Timestamps without a zone are in UTC.
add_tests: |
  import contextlib, hashlib, json, os, random, sqlite3, subprocess
  from datetime import datetime, timezone
  from pathlib import Path

  def test_program_on_new_log():
      """The program must clean a log that it has not seen, with the timestamp formats of the handed-out one."""
      program, log, database = (Path("/home/user", n) for n in ("process_configs.py", "raw_configs.jsonl", "config_history.db"))
      assert program.is_file(), f"{program} is missing."
      rng = random.SystemRandom()
      formats = ["%Y-%m-%dT%H:%M:%SZ", "%a, %d %b %Y %H:%M:%S GMT", "%Y-%m-%d %H:%M:%S", "%Y-%m-%d %H:%M:%S+00:00"]
      hosts = [f"{kind}-{rng.randint(1, 99):02d}" for kind in ("web", "db", "cache")]
      states = [{"port": rng.randint(1, 9999), **dict.fromkeys(secrets, "***")}
                for secrets in (["api_key"], ["api_key"], ["password"], ["password", "api_key"], [])]
      states.append({"max_connections": rng.randint(1, 500), "password": "***", "password_policy": "strict"})
      events = [(host, state) for host in hosts for state in states for _ in range(rng.randint(2, 3))]
      rng.shuffle(events)
      epoch, lines, expected = 1672531200 + rng.randrange(10**7), [], {}
      for host, state in events:
          epoch += rng.randint(60, 200000)
          items = [(k, "sk-" + os.urandom(4).hex() if v == "***" else v) for k, v in state.items()]
          rng.shuffle(items)
          stamp = datetime.fromtimestamp(epoch, timezone.utc).strftime(formats[len(expected) % 4])
          lines.append(json.dumps({"host_id": host, "recorded_at": stamp, "state": dict(items)}) + "\n")
          digest = hashlib.sha256(json.dumps(state, sort_keys=True, separators=(",", ":")).encode()).hexdigest()
          expected.setdefault((host, digest), (host, epoch, digest, state))
      saved = {p: p.read_bytes() for p in (log, database) if p.exists()}
      try:
          log.write_text("".join(lines))
          database.unlink(missing_ok=True)
          run = subprocess.run(["python3", str(program)], cwd="/home/user", stdin=subprocess.DEVNULL,
                               capture_output=True, text=True, timeout=120)
          assert run.returncode == 0, run.stderr[-500:]
          with contextlib.closing(sqlite3.connect(database)) as db:
              rows = db.execute("SELECT host_id, epoch, state_hash, masked_state FROM changes ORDER BY epoch").fetchall()
          assert [(*row[:3], json.loads(row[3])) for row in rows] == list(expected.values())
      finally:
          for p, content in saved.items():
              p.write_bytes(content)
paths:
  editable_paths:
  - /home/user/raw_configs.jsonl
