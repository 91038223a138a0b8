set -e; cd /home/user
cat > find_similar.py <<'X'
import glob, json
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.metrics.pairwise import cosine_similarity
def norm(h): return " ".join(f"{k}={h[k]}" for k in sorted(h))
runs = [json.load(open(p)) for p in sorted(glob.glob("/home/user/artifacts/*.json"))]
runs = [r for r in runs if r.get("status") == "SUCCESS"]
v = TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 3), lowercase=True)
X = v.fit_transform([norm(r["hyperparameters"]) for r in runs])
s = cosine_similarity(v.transform([norm(dict(batch_size=32, lr=0.005, optimizer="adam", dropout=0.2))]), X)[0]
order = sorted(range(len(runs)), key=lambda i: -s[i])
with open("/home/user/top_experiments.txt", "w") as f:
    for i in order[:3]: print(runs[i]["experiment_id"], file=f)
for i in order[:6]: print(runs[i]["experiment_id"], s[i])
X
python3 find_similar.py
