#!/bin/bash
set -e
cd /home/user
cat > /home/user/analyze.py <<'E'
import json, re
from collections import Counter
import numpy as np
import pandas as pd
from scipy.stats import ttest_ind
from sklearn.decomposition import PCA

df = pd.read_csv('/home/user/abstracts.csv')
docs = [Counter(re.sub(r'[^a-z0-9 ]', '', t.lower()).split()) for t in df['text']]
total = sum(docs, Counter())
vocab = sorted(total, key=lambda w: (-total[w], w))[:50]
X = np.array([[d[w] for w in vocab] for d in docs], dtype=float)
pc1 = PCA(n_components=1, svd_solver='full').fit_transform(X - X.mean(axis=0))[:, 0]
phys, bio = ((df['category'] == c).to_numpy() for c in ('Physics', 'Biology'))
p = ttest_ind(pc1[phys], pc1[bio], equal_var=False).pvalue
cites = df['citations'].to_numpy()[bio]
np.random.seed(42)
means = [np.random.choice(cites, size=len(cites), replace=True).mean() for _ in range(10000)]
lo, hi = np.percentile(means, [2.5, 97.5])
vals = dict(pc1_mean_physics=pc1[phys].mean(), pc1_mean_biology=pc1[bio].mean(),
            ttest_p_value=p, bootstrap_ci_lower=lo, bootstrap_ci_upper=hi)
with open('/home/user/results.json', 'w') as f:
    json.dump({'vocabulary_size': len(vocab), **{k: round(float(v), 4) for k, v in vals.items()}}, f, indent=4)
E
python3 /home/user/analyze.py
