cd /home/user
cat > process.py <<'E'
import csv, json, sqlite3
from datetime import datetime
seen, groups = set(), {}
for line in open("/home/user/raw_sensors.jsonl"):
    if not line.strip():
        continue
    r = json.loads(line)
    s, t = r["sensor"].lower().replace(" ", "_"), r["time"]
    if isinstance(t, str):
        t = datetime.fromisoformat(t.replace("Z", "+00:00")).timestamp()
    t = int(t // 1000 if t > 1e11 else t)
    if (s, t) not in seen:
        seen.add((s, t))
        groups.setdefault((s, t - t % 3600), []).append(r["value"])
c = sqlite3.connect("/home/user/sensor_data.db")
c.execute("DROP TABLE IF EXISTS hourly_aggregates")
c.execute("CREATE TABLE hourly_aggregates (sensor_name TEXT, bucket_time INTEGER, avg_value REAL)")
c.executemany("INSERT INTO hourly_aggregates VALUES (?,?,?)", [(*k, sum(v) / len(v)) for k, v in sorted(groups.items())])
c.commit()
with open("/home/user/aggregated.csv", "w", newline="") as f:
    w = csv.writer(f, lineterminator="\n")
    w.writerow(["sensor_name", "bucket_time", "avg_value"])
    w.writerows((s, t, round(v, 2)) for s, t, v in c.execute("SELECT * FROM hourly_aggregates ORDER BY 1, 2"))
E
python3 process.py; cat agg*
