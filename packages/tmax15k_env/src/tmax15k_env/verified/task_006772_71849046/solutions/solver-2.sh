cd /home/user
cat > analyze_configs.py <<'E'
from datetime import datetime, timedelta
from pathlib import Path
F = "%Y-%m-%dT%H"
snaps = {}
for p in Path("/home/user/configs").glob("config_*.txt"):
    lines = (l.strip().lower() for l in p.read_text().splitlines())
    snaps[datetime.strptime(p.stem[7:], F)] = {l for l in lines if l and not l.startswith("#")}
t = min(snaps)
a = snaps[t]
with open("/home/user/similarity_report.csv", "w") as f:
    f.write("timestamp1,timestamp2,jaccard_similarity\n")
    while t < max(snaps):
        u = t + timedelta(hours=1)
        b = snaps.get(u, a)
        f.write(f"{t:{F}},{u:{F}},{len(a & b) / len(a | b) if a | b else 1:.4f}\n")
        t, a = u, b
E
python3 analyze_configs.py; cat similarity_report.csv
