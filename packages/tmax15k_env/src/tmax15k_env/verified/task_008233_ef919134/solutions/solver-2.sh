#!/bin/bash
set -e
cd /home/user
cat > clean_and_tune.py <<'E'
import json
import numpy as np
import pandas as pd
from scipy import stats
from sklearn.linear_model import Ridge
from sklearn.model_selection import GridSearchCV

FEATURES = ["f1", "f2", "f3", "f4", "f5"]
df = pd.read_csv("/home/user/raw_data.csv")
X = df[FEATURES].to_numpy()
d = X - X.mean(axis=0)
dist = np.sqrt(np.einsum("ij,jk,ik->i", d, np.linalg.inv(np.cov(X, rowvar=False)), d))
clean = df[dist <= 15.0]
print("largest distances:", np.sort(dist)[-5:])

t = stats.ttest_ind(df["y"], clean["y"], equal_var=False)
ci = t.confidence_interval(0.95)
search = GridSearchCV(Ridge(), {"alpha": [0.01, 0.1, 1.0, 10.0, 100.0]}, cv=5, scoring="neg_mean_squared_error")
search.fit(clean[FEATURES], clean["y"])

with open("/home/user/results.json", "w") as f:
    json.dump({
        "outliers_removed": len(df) - len(clean),
        "t_statistic": round(float(t.statistic), 4),
        "p_value": round(float(t.pvalue), 4),
        "ci_lower": round(float(ci.low), 4),
        "ci_upper": round(float(ci.high), 4),
        "best_alpha": float(search.best_params_["alpha"]),
    }, f, indent=2)
E
python3 clean_and_tune.py; cat results.json
