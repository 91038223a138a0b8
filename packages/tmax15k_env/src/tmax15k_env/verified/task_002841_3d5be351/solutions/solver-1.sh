#!/bin/bash
set -e
cat > /home/user/find_similar.py <<'EOF'
import json
from pathlib import Path

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.metrics.pairwise import cosine_similarity

TARGET = {"batch_size": 32, "lr": 0.005, "optimizer": "adam", "dropout": 0.2}


def normalize(h):
    return " ".join(f"{k}={h[k]}" for k in sorted(h))


runs = [json.loads(p.read_text()) for p in sorted(Path("/home/user/artifacts").glob("*.json"))]
runs = [r for r in runs if r.get("status") == "SUCCESS"]
vec = TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 3), lowercase=True)
X = vec.fit_transform([normalize(r["hyperparameters"]) for r in runs])
sim = cosine_similarity(vec.transform([normalize(TARGET)]), X)[0]
with open("/home/user/top_experiments.txt", "w") as f:
    for i in np.argsort(-sim, kind="stable")[:3]:
        print(runs[i]["experiment_id"], sim[i])
        f.write(runs[i]["experiment_id"] + "\n")
EOF
python3 /home/user/find_similar.py
