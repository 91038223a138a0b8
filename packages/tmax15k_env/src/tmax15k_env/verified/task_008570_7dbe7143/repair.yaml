format: 1
made_for: sha256:048386c18649984ca1175d9d749ed515c63e6cb23405adc90ebe51557af19893
reason: The Rust program was never built or run, so outputs read off the six log lines were paid. The project is
  now built and run on fresh users and events, and its summary and its appended log line are compared with a reference.
add_to_instruction: The project will also be built and run offline with `cargo run`, without arguments, after both
  input files have been replaced by other data of the same format and timeframe.
add_tests: |
  import csv
  import random
  import subprocess
  from collections import Counter
  from pathlib import Path


  def test_program_on_fresh_data():
      events, users, summary, log = (Path("/home/user", n) for n in ("data/server_logs.txt", "data/users.csv", "output/summary.csv", "pipeline.log"))
      saved = {p: p.read_bytes() for p in (events, users, summary, log)}
      names = random.sample(["basic", "premium", "enterprise", "trial"], 3)
      tiers = {f"U{n}": names[i % 3] for i, n in enumerate(random.sample(range(100, 200), 7))}
      counts = Counter({(f"2024-03-15 {h:02d}:00", tier, "IP"): 0 for h in (8, 9, 10) for tier in names})
      hours, lines = random.sample([8, 9, 10], 2), []
      for user in random.choices(list(tiers), k=random.randint(15, 40)) + ["U998", "U999"]:
          hour, payload = random.choice(hours), random.choice([f"IP:10.0.0.{random.randint(1, 250)}", "DB:SELECT_USERS", "DB:READ:ORDERS", "TIMEOUT"])
          lines.append(f"[2024-03-15 {hour:02d}:{random.randrange(60):02d}] {user} {random.choice(['CONNECT', 'QUERY', 'ERROR'])} {payload}\n")
          if user in tiers:
              counts[f"2024-03-15 {hour:02d}:00", tiers[user], payload.split(":")[0]] += 1
      try:
          events.write_text("".join(sorted(lines)))
          users.write_text("user_id,tier\n" + "".join(f"{u},{t}\n" for u, t in tiers.items()))
          summary.unlink()
          run = subprocess.run(["cargo", "run", "--offline"], cwd="/home/user/etl_project", stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=300)
          assert run.returncode == 0, f"The project does not build or run: {run.stderr[-500:]}"
          rows = [r for r in csv.reader(summary.read_text().splitlines()) if r]
          assert rows == [["hour", "tier", "resource_type", "count"]] + [[*key, str(n)] for key, n in sorted(counts.items())]
          content = log.read_bytes()
          assert content.startswith(saved[log]), "The log was overwritten instead of appended to."
          assert f"ETL SUCCESS: Processed {sum(counts.values())} valid log entries" in content[len(saved[log]):].decode()
      finally:
          for p, content in saved.items():
              p.write_bytes(content)
paths:
  editable_paths:
  - /home/user/data/server_logs.txt
  - /home/user/data/users.csv
