cd /home/user
cat > analyze.py <<'E'
import csv
import json

import numpy as np

report = {name: {"clicks": 0, "conversions": 0} for name in ("Alpha", "Beta")}
with open("/home/user/campaign_data.csv", newline="") as f:
    for row in csv.DictReader(f):
        if row["campaign_id"] in report:
            for key in ("clicks", "conversions"):
                report[row["campaign_id"]][key] += int(row[key])
samples = []
np.random.seed(42)
for r in report.values():
    a, b = r["conversions"] + 1, r["clicks"] - r["conversions"] + 1
    r["posterior_mean"] = round(a / (a + b), 5)
    samples.append(np.random.beta(a, b, 1000000))
report["prob_alpha_greater_beta"] = round(float(np.mean(samples[0] > samples[1])), 5)
with open("/home/user/report.json", "w") as f:
    json.dump(report, f, indent=2)
E
python3 analyze.py; cat report.json
