format: 1
made_for: sha256:78a1aa9009119ffb47d914b664fa67d0ec822218744db29b07052cea44f077b2
reason: The script was never run, so three rows read off the short input were paid. It now runs on fresh records
  with mixed names, mixed time formats and duplicates, and both the CSV file and the database are compared with
  a reference.
add_to_instruction: '`python3 /home/user/process.py` will also be run after both outputs have been deleted and `raw_sensors.jsonl`
  has been replaced by other data of the same format.'
add_tests: |
  import csv
  import json
  import random
  import sqlite3
  import subprocess
  import sys
  import time
  from pathlib import Path


  def test_script_on_fresh_data():
      raw, table, database = (Path("/home/user", n) for n in ("raw_sensors.jsonl", "aggregated.csv", "sensor_data.db"))
      saved = {p: p.read_bytes() for p in (raw, table, database)}
      names = [f"{kind} {random.choice('ABCDEF')}" for kind in ("Temp", "Humidity", "Pressure")]
      start = 1672574400 + 3600 * random.randrange(500)
      events = [(random.choice(names), start + random.randrange(4 * 3600)) for _ in range(60)]
      events += random.sample(events, 25)
      random.shuffle(events)
      lines, first, groups = [], {}, {}
      for name, t in events:
          value = round(random.uniform(10, 99), 1)
          lines.append(json.dumps({"sensor": random.choice([name, name.lower(), name.replace(" ", "_")]),
                                   "time": random.choice([t, t * 1000, time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(t))]), "value": value}))
          first.setdefault((name.lower().replace(" ", "_"), t), value)
      for (name, t), value in first.items():
          groups.setdefault((name, t - t % 3600), []).append(value)
      try:
          raw.write_text("\n".join(lines) + "\n")
          table.unlink()
          database.unlink()
          subprocess.run([sys.executable, "/home/user/process.py"], cwd="/home/user", stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
          header, *exported = [r for r in csv.reader(table.read_text().splitlines()) if r]
          assert header == ["sensor_name", "bucket_time", "avg_value"]
          assert all(float(r[2]) == round(float(r[2]), 2) for r in exported), "The exported averages are not rounded."
          db = sqlite3.connect(database)
          try:
              stored = db.execute("SELECT sensor_name, bucket_time, avg_value FROM hourly_aggregates ORDER BY 1, 2").fetchall()
          finally:
              db.close()
          for rows in (exported, stored):
              assert [(r[0], int(r[1])) for r in rows] == sorted(groups), "The sensors or the buckets are wrong."
              for name, bucket, average in rows:
                  values = groups[name, int(bucket)]
                  assert abs(float(average) - sum(values) / len(values)) < 0.006, "An average is wrong."
      finally:
          for p, content in saved.items():
              p.write_bytes(content)
paths:
  editable_paths:
  - /home/user/raw_sensors.jsonl
