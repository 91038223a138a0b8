cd /home/user
cat > analyze_configs.py <<'E'
from datetime import datetime, timedelta
from pathlib import Path

FMT = "%Y-%m-%dT%H"
snaps = {}
for p in Path("/home/user/configs").glob("config_*.txt"):
    lines = (l.strip().lower() for l in p.read_text().splitlines())
    snaps[datetime.strptime(p.stem[7:], FMT)] = {l for l in lines if l and not l.startswith("#")}
t, end = min(snaps), max(snaps)
a = snaps[t]
with open("/home/user/similarity_report.csv", "w") as f:
    f.write("timestamp1,timestamp2,jaccard_similarity\n")
    while t < end:
        u = t + timedelta(hours=1)
        b = snaps.get(u, a)
        score = len(a & b) / len(a | b) if a | b else 1.0
        f.write(f"{t:{FMT}},{u:{FMT}},{score:.4f}\n")
        t, a = u, b
E
python3 analyze_configs.py; head similarity_report.csv
