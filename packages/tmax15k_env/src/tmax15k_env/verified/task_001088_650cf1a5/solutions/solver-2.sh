cd /home/user
cat > process.py <<'E'
import csv, json, sqlite3
from collections import defaultdict
from datetime import datetime, timezone
def epoch(t):
    if isinstance(t, str) and not t.isdigit():
        d = datetime.fromisoformat(t.replace("Z", "+00:00"))
        return int((d if d.tzinfo else d.replace(tzinfo=timezone.utc)).timestamp())
    t = int(t)
    return t // 1000 if t > 10**11 else t
first = {}
for line in open("/home/user/raw_sensors.jsonl"):
    if line.strip():
        r = json.loads(line)
        first.setdefault((r["sensor"].lower().replace(" ", "_"), epoch(r["time"])), r["value"])
buckets = defaultdict(list)
for (s, t), v in first.items():
    buckets[s, t - t % 3600].append(v)
db = sqlite3.connect("/home/user/sensor_data.db")
db.execute("DROP TABLE IF EXISTS hourly_aggregates")
db.execute("CREATE TABLE hourly_aggregates (sensor_name TEXT, bucket_time INTEGER, avg_value REAL)")
db.executemany("INSERT INTO hourly_aggregates VALUES (?,?,?)", [(*k, sum(v) / len(v)) for k, v in sorted(buckets.items())])
db.commit()
with open("/home/user/aggregated.csv", "w", newline="") as f:
    w = csv.writer(f, lineterminator="\n")
    w.writerow(["sensor_name", "bucket_time", "avg_value"])
    w.writerows((s, t, f"{v:.2f}") for s, t, v in db.execute("SELECT * FROM hourly_aggregates ORDER BY 1, 2"))
E
python3 process.py; cat aggregated.csv
