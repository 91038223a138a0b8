#!/bin/bash
set -e
cat > /home/user/analyze.py <<'EOF'
import json
import pandas as pd
from sklearn.decomposition import PCA
from sklearn.metrics import brier_score_loss
from sklearn.naive_bayes import GaussianNB
from sklearn.preprocessing import StandardScaler

df = pd.read_csv("/home/user/system_metrics.csv")
X = df[["cpu_usage", "mem_usage", "disk_io", "net_in", "net_out"]].astype(float)
y = df["crashed"]
medians = X.median()
X = X.fillna(medians)
X = X.clip(upper=X.quantile(0.99), axis=1)
pca = PCA(n_components=2, random_state=42)
Z = pca.fit_transform(StandardScaler().fit_transform(X))
prob = GaussianNB().fit(Z, y).predict_proba(Z)[:, 1]
with open("/home/user/report.json", "w") as f:
    json.dump({
        "imputed_cpu_median": round(float(medians["cpu_usage"]), 4),
        "pca_explained_variance_ratio": [round(float(v), 4) for v in pca.explained_variance_ratio_],
        "brier_score": round(float(brier_score_loss(y, prob)), 4),
    }, f, indent=2)
EOF
python3 /home/user/analyze.py
