#!/bin/bash
set -e
cd /home/user
cat > /home/user/clean_and_tune.py <<'E'
import json
import numpy as np
import pandas as pd
from scipy import stats
from sklearn.linear_model import Ridge
from sklearn.model_selection import GridSearchCV

FEATURES = ["f1", "f2", "f3", "f4", "f5"]
df = pd.read_csv("/home/user/raw_data.csv")
X = df[FEATURES].to_numpy()
delta = X - X.mean(axis=0)
distance = np.sqrt(np.einsum("ij,jk,ik->i", delta, np.linalg.inv(np.cov(X, rowvar=False)), delta))
clean = df[distance <= 15.0]
print("largest distances:", np.sort(distance)[-5:])

test = stats.ttest_ind(df["y"], clean["y"], equal_var=False)
ci = test.confidence_interval(0.95)
search = GridSearchCV(Ridge(), {"alpha": [0.01, 0.1, 1.0, 10.0, 100.0]}, cv=5,
                      scoring="neg_mean_squared_error").fit(clean[FEATURES], clean["y"])
with open("/home/user/results.json", "w") as f:
    json.dump({"outliers_removed": len(df) - len(clean),
               "t_statistic": round(float(test.statistic), 4), "p_value": round(float(test.pvalue), 4),
               "ci_lower": round(float(ci.low), 4), "ci_upper": round(float(ci.high), 4),
               "best_alpha": search.best_params_["alpha"]}, f, indent=2)
E
python3 /home/user/clean_and_tune.py; cat results.json
