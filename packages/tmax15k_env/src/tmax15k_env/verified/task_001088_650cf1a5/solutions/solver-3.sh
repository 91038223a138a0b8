cd /home/user
cat > process.py <<'E'
import csv, json, sqlite3
from collections import defaultdict
from datetime import datetime, timezone

def epoch(t):
    if isinstance(t, str):
        d = datetime.fromisoformat(t.replace("Z", "+00:00"))
        return int((d if d.tzinfo else d.replace(tzinfo=timezone.utc)).timestamp())
    return int(t // 1000 if abs(t) >= 10**11 else t)

seen, groups = set(), defaultdict(list)
for line in open("/home/user/raw_sensors.jsonl"):
    if not line.strip():
        continue
    r = json.loads(line)
    s, t = r["sensor"].lower().replace(" ", "_"), epoch(r["time"])
    if (s, t) not in seen:
        seen.add((s, t))
        groups[s, t - t % 3600].append(r["value"])
db = sqlite3.connect("/home/user/sensor_data.db")
db.execute("DROP TABLE IF EXISTS hourly_aggregates")
db.execute("CREATE TABLE hourly_aggregates (sensor_name TEXT, bucket_time INTEGER, avg_value REAL)")
db.executemany("INSERT INTO hourly_aggregates VALUES (?,?,?)", [(*k, sum(v) / len(v)) for k, v in groups.items()])
db.commit()
with open("/home/user/aggregated.csv", "w", newline="") as f:
    w = csv.writer(f, lineterminator="\n")
    w.writerow(["sensor_name", "bucket_time", "avg_value"])
    for s, b, v in db.execute("SELECT * FROM hourly_aggregates ORDER BY 1, 2"):
        w.writerow([s, b, round(v, 2)])
E
python3 process.py; cat aggregated.csv
