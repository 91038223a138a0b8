#!/bin/bash
set -e
cat > /home/user/analyze.py <<'EOF'
import json
import re
from collections import Counter

import numpy as np
import pandas as pd
from scipy.stats import ttest_ind
from sklearn.decomposition import PCA

df = pd.read_csv("/home/user/abstracts.csv")
docs = [Counter(re.sub(r"[^a-z0-9 ]", "", t.lower()).split()) for t in df["text"].fillna("")]
total = sum(docs, Counter())
vocab = sorted(total, key=lambda w: (-total[w], w))[:50]
X = np.array([[d[w] for w in vocab] for d in docs], dtype=float)
pc1 = PCA(n_components=1, svd_solver="full").fit_transform(X - X.mean(axis=0))[:, 0]
physics, biology = (df["category"] == "Physics").to_numpy(), (df["category"] == "Biology").to_numpy()
p = ttest_ind(pc1[physics], pc1[biology], equal_var=False).pvalue

citations = df["citations"].to_numpy()[biology]
np.random.seed(42)
means = [np.random.choice(citations, size=len(citations), replace=True).mean() for _ in range(10000)]
lo, hi = np.percentile(means, [2.5, 97.5])

stats = {"pc1_mean_physics": pc1[physics].mean(), "pc1_mean_biology": pc1[biology].mean(),
         "ttest_p_value": p, "bootstrap_ci_lower": lo, "bootstrap_ci_upper": hi}
with open("/home/user/results.json", "w") as f:
    json.dump({"vocabulary_size": len(vocab), **{k: round(float(v), 4) for k, v in stats.items()}}, f, indent=4)
EOF
python3 /home/user/analyze.py
