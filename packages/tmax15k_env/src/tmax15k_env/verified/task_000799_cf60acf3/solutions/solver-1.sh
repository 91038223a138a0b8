mkdir -p /home/user/scripts; cd /home/user/scripts
cat > process_sensor.py <<'E'
import csv, math, sys
from collections import defaultdict
groups = defaultdict(list)
with open(sys.argv[1], newline="") as f:
    for row in csv.DictReader(f, skipinitialspace=True):
        ts = row.pop("timestamp")
        for column, value in row.items():
            sensor, metric = column.split("_", 1)
            groups[metric].append((ts, sensor, metric, value))
with open(sys.argv[2], "w", newline="") as f:
    w = csv.writer(f, lineterminator="\n")
    w.writerow(["timestamp", "sensor", "metric", "value"])
    for rows in groups.values():
        w.writerows(sorted(rows, key=lambda r: r[0])[:math.ceil(len(rows) / 2)])
E
cat > aggregate.py <<'E'
import csv, glob, json
from collections import defaultdict
values = defaultdict(list)
for path in sorted(glob.glob("/home/user/processed/*.csv")):
    with open(path, newline="") as f:
        for row in csv.DictReader(f):
            values[row["metric"]].append(float(row["value"]))
with open("/home/user/summary.json", "w") as f:
    json.dump({m: round(sum(v) / len(v), 2) for m, v in values.items()}, f)
E
cat > run_pipeline.sh <<'E'
#!/bin/bash
set -e
mkdir -p /home/user/processed
find /home/user/raw_sensors -maxdepth 1 -name '*.csv' -printf '%f\0' |
  xargs -0 -P 4 -I{} python3 /home/user/scripts/process_sensor.py /home/user/raw_sensors/{} /home/user/processed/{}
python3 /home/user/scripts/aggregate.py
E
chmod +x run_pipeline.sh; ./run_pipeline.sh; cat ../summary.json
