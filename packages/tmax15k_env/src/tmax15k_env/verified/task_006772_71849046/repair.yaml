format: 1
made_for: sha256:81c41ffc29da7222387cfb03a951624d674698b8de54c9ed54e0cf3fb0719b4d
reason: The script was never run, and the few values can be read by eye. It is now run on random snapshots with
  gaps, mixed case, comments and a change of day.
add_to_instruction: The tests will also put other snapshots in `/home/user/configs/` and run `python3 /home/user/analyze_configs.py`
  again.
add_tests: |
  def test_script_on_other_snapshots():
      import random
      import subprocess
      from datetime import datetime, timedelta
      from pathlib import Path
      folder, report = Path("/home/user/configs"), Path("/home/user/similarity_report.csv")
      saved = {p: p.read_bytes() for p in [*folder.glob("config_*.txt"), report]}
      start = datetime(2023, 11, random.randint(1, 27), random.randint(14, 22))
      stamps = [(start + timedelta(hours=h)).strftime("%Y-%m-%dT%H") for h in range(14)]
      present = [0] + sorted(random.sample(range(1, 13), 6)) + [13]
      pool = [f"key_{i}={random.randint(1, 9000)}" for i in range(11)]
      sets = []
      try:
          for path in saved:
              path.unlink()
          for hour, stamp in enumerate(stamps):
              if hour in present:
                  tokens = [] if hour == present[4] else random.sample(pool, random.randint(4, 9))
                  lines = [random.choice([t, t.upper(), f"  {t} "]) for t in tokens + tokens[:1]] + ["", f"  # Saved at {stamp}"]
                  random.shuffle(lines)
                  (folder / f"config_{stamp}.txt").write_text("\n".join(lines) + "\n")
              sets.append(set(tokens))
          subprocess.run(["python3", "/home/user/analyze_configs.py"], cwd="/home/user", stdin=subprocess.DEVNULL,
                         capture_output=True, timeout=60)
          with open(report, newline="") as f:
              got = [row for row in csv.reader(f) if row]
      finally:
          for stamp in stamps:
              (folder / f"config_{stamp}.txt").unlink(missing_ok=True)
          for path, content in saved.items():
              path.write_bytes(content)
      assert got == [["timestamp1", "timestamp2", "jaccard_similarity"]] + [
          [s, t, "%.4f" % (len(a & b) / len(a | b) if a | b else 1)] for s, t, a, b in zip(stamps, stamps[1:], sets, sets[1:])]
paths:
  editable_paths:
  - /home/user/configs
