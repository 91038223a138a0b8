cd /home/user
cat > retrieve.py <<'E'
import glob, json
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.metrics.pairwise import cosine_similarity

def normalize(h):
    return ' '.join(f'{k}={h[k]}' for k in sorted(h))

runs = [json.load(open(p)) for p in sorted(glob.glob('/home/user/artifacts/*.json'))]
runs = [r for r in runs if r['status'] == 'SUCCESS']
vec = TfidfVectorizer(analyzer='char_wb', ngram_range=(2, 3), lowercase=True)
X = vec.fit_transform([normalize(r['hyperparameters']) for r in runs])
target = {"batch_size": 32, "lr": 0.005, "optimizer": "adam", "dropout": 0.2}
sim = cosine_similarity(vec.transform([normalize(target)]), X)[0]
order = sorted(range(len(runs)), key=lambda i: -sim[i])
print([(runs[i]['experiment_id'], sim[i]) for i in order[:5]])
with open('/home/user/top_experiments.txt', 'w') as f:
    f.writelines(runs[i]['experiment_id'] + '\n' for i in order[:3])
E
python3 retrieve.py
