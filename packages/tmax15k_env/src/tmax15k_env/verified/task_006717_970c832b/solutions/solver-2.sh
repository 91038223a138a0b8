cd /home/user
cat > analyze.py <<'E'
import csv, json
from datetime import datetime, timezone
def lev(a, b):
    p = list(range(len(b) + 1))
    for i, x in enumerate(a, 1):
        c = [i]
        for j, y in enumerate(b, 1):
            c.append(min(p[j] + 1, c[-1] + 1, p[j-1] + (x != y)))
        p = c
    return p[-1]
tm = [r["source"] for r in csv.DictReader(open("/home/user/tm.csv", encoding="utf-8", newline=""))]
B = {}
for e in json.load(open("/home/user/activity.json", encoding="utf-8")):
    k = datetime.fromisoformat(e["time"]).astimezone(timezone.utc).strftime("%Y-%m-%dT%H:00:00Z")
    B.setdefault(k, []).append(min(lev(e["source"], s) for s in tm))
with open("/home/user/bucket_analysis.csv", "w") as f:
    f.write("bucket_utc,avg_min_distance\n")
    for k, v in sorted(B.items()):
        f.write(f"{k},{sum(v)/len(v):.2f}\n")
E
python3 analyze.py; cat bucket*
