cd /home/user
cat >find_similar.py <<'E'
import glob, json
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.metrics.pairwise import cosine_similarity
def norm(h): return ' '.join(f'{k}={h[k]}' for k in sorted(h))
runs = [json.load(open(f)) for f in sorted(glob.glob('/home/user/artifacts/*.json'))]
runs = [r for r in runs if r.get('status') == 'SUCCESS']
v = TfidfVectorizer(analyzer='char_wb', ngram_range=(2, 3), lowercase=True)
X = v.fit_transform([norm(r['hyperparameters']) for r in runs])
target = dict(batch_size=32, lr=0.005, optimizer='adam', dropout=0.2)
s = cosine_similarity(v.transform([norm(target)]), X)[0]
order = sorted(range(len(runs)), key=lambda i: -s[i])
with open('/home/user/top_experiments.txt', 'w') as f:
    for i in order[:3]: f.write(runs[i]['experiment_id'] + '\n')
for i in order[:5]: print(runs[i]['experiment_id'], s[i])
E
python3 find_similar.py
