format: 1
made_for: sha256:a5bdd73c2ba74bb9929840ac70e11838cfc600a30be2a4e5bf845ad6e51cdc4e
reason: The script was never run, so the quality gate was untested and typed outputs were paid. It now runs on fresh
  logs on both sides of the gate, and its invalid lines, hourly counts, message and exit status are checked.
add_to_instruction: The script will also be run with `bash` after both outputs have been deleted and `config_changes.log`
  has been replaced by other logs, including one that fails the quality gate.
add_tests: |
  import random
  import subprocess
  from pathlib import Path


  def test_script_on_fresh_logs():
      log, invalid, summary = (Path("/home/user", n) for n in ("config_changes.log", "invalid_lines.log", "hourly_summary.csv"))
      saved = {p: p.read_bytes() for p in (log, invalid, summary)}
      try:
          for bad_count in (random.randint(2, 4), 5, 6):
              hours, counts, lines = random.sample(range(6), 4) + [6, 14], [0] * 6, []
              for _ in range(60):
                  day, hour, status = random.choice([1, 1, 1, 2]), random.choice(hours), random.choice(["SUCCESS", "SUCCESS", "FAIL"])
                  lines.append(f"2024-05-0{day} {hour:02d}:{random.randrange(60):02d}:{random.randrange(60):02d},"
                               f"{random.choice(['nginx', 'db_2', 'sshd'])},{random.choice(['RELOAD', 'ADD'])},{status}")
                  if day == 1 and hour < 6 and status == "SUCCESS":
                      counts[hour] += 1
              stamp = f"2024-05-01 0{random.randrange(6)}:{random.randint(10, 59)}"
              bad = random.sample([f"INVALID LINE {random.randrange(1000)}", f"{stamp}:XX,nginx,ADD,SUCCESS", f"{stamp}:00,web-app,ADD,SUCCESS",
                                   f"{stamp}:00,nginx,reload,SUCCESS", f"{stamp}:00,nginx,ADD,PENDING", f"{stamp}:00,nginx,ADD,SUCCESS,extra"], bad_count)
              lines += bad
              random.shuffle(lines)
              log.write_text("\n".join(lines) + "\n")
              invalid.unlink(missing_ok=True)
              summary.unlink(missing_ok=True)
              run = subprocess.run(["bash", "/home/user/process_changes.sh"], cwd="/home/user", stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=60)
              assert invalid.read_text().splitlines() == [l for l in lines if l in bad], "The invalid lines are wrong."
              if bad_count > 5:
                  assert run.returncode == 2 and "QUALITY GATE FAILED" in run.stdout, "The quality gate did not stop the script."
                  assert not summary.exists() or not summary.read_text().strip(), "The summary was written although the gate failed."
              else:
                  assert "QUALITY GATE FAILED" not in run.stdout, "The quality gate stopped an acceptable log."
                  assert summary.read_text().strip().splitlines() == [f"2024-05-01 0{h}:00,{n}" for h, n in enumerate(counts)]
      finally:
          for p, content in saved.items():
              p.write_bytes(content)
paths:
  editable_paths:
  - /home/user/config_changes.log
