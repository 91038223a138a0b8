cd /home/user
cat > process_fleet.py <<'E'
import csv

with open("/home/user/raw_fleet_data.csv", newline="") as f:
    reader = csv.DictReader(f)
    rows = sorted(reader, key=lambda r: r["timestamp"])
    vehicles = sorted(c[:-6] for c in reader.fieldnames if c.endswith("_speed"))
with open("/home/user/processed_fleet.csv", "w", newline="") as f:
    out = csv.writer(f, lineterminator="\n")
    out.writerow(["timestamp", "vehicle_id", "speed", "temp", "rolling_speed_avg"])
    for v in vehicles:
        long = []
        for i, r in enumerate(rows):
            w = [float(x[v + "_speed"]) for x in rows[max(0, i - 2):i + 1]]
            long.append([r["timestamp"], v, r[v + "_speed"], r[v + "_temp"], "%.2f" % (sum(w) / len(w))])
        out.writerows(sorted(sorted(long, key=lambda r: (float(r[3]), r[0]))[-2:]))
E
python3 process_fleet.py; cat processed_fleet.csv
