cat > /home/user/analyze_configs.py <<'E'
import os, re
from datetime import datetime, timedelta
D, F = "/home/user/configs", "%Y-%m-%dT%H"
snaps = {}
for name in os.listdir(D):
    m = re.fullmatch(r"config_(\d{4}-\d\d-\d\dT\d\d)\.txt", name)
    if m:
        with open(os.path.join(D, name), encoding="utf-8") as f:
            lines = {l.strip().lower() for l in f}
        snaps[datetime.strptime(m[1], F)] = {l for l in lines if l and not l.startswith("#")}
with open("/home/user/similarity_report.csv", "w") as out:
    out.write("timestamp1,timestamp2,jaccard_similarity\n")
    if snaps:
        t, end = min(snaps), max(snaps)
        a = snaps[t]
        while t < end:
            u = t + timedelta(hours=1)
            b = snaps.get(u, a)
            j = len(a & b) / len(a | b) if a | b else 1.0
            out.write(f"{t.strftime(F)},{u.strftime(F)},{j:.4f}\n")
            t, a = u, b
E
python3 /home/user/analyze_configs.py; cat /home/user/similarity_report.csv
