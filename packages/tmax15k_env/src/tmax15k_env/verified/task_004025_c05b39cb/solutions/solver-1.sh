cat > /home/user/evaluate.py <<'EOP'
import csv, glob, math, os
from collections import Counter
def cosine(x, y):
    a, b = Counter(x.lower().split()), Counter(y.lower().split())
    norm = math.sqrt(sum(v*v for v in a.values()) * sum(v*v for v in b.values()))
    return sum(v * b[k] for k, v in a.items()) / norm if norm else 0.0
scores = {}
for path in sorted(glob.glob("/home/user/artifacts/*.csv")):
    with open(path, newline="") as f:
        s = [cosine(r["ground_truth"], r["prediction"]) for r in csv.DictReader(f)]
    if s:
        scores[os.path.basename(path)] = sum(s) / len(s)
best = max(scores, key=scores.get)
with open("/home/user/best_experiment.txt", "w") as f:
    f.write(f"{best}: {scores[best]:.4f}\n")
EOP
python3 /home/user/evaluate.py; cat /home/user/best_experiment.txt
