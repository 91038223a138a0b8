#!/bin/bash
set -e
cat > /home/user/pipeline.py <<'E'
import json
import pandas as pd
from sklearn.linear_model import BayesianRidge
from sklearn.metrics import mean_squared_error
from sklearn.model_selection import GridSearchCV

df = pd.read_csv("/home/user/data/sensor_log.csv")
df["event_count"] = df["event_count"].fillna(df["event_count"].median()).astype(int)
X, y = df.drop(columns="system_load"), df["system_load"]
corr = X.corr()["sensor_1"].abs().drop("sensor_1")
dropped = sorted(corr[corr > 0.80].index)
X = X.drop(columns=dropped)
grid = {k: [1e-6, 1e-2] for k in ("alpha_1", "alpha_2", "lambda_1", "lambda_2")}
gs = GridSearchCV(BayesianRidge(), grid, cv=3).fit(X, y)
mse = mean_squared_error(y, gs.best_estimator_.predict(X))
with open("/home/user/pipeline_results.json", "w") as f:
    json.dump({"dropped_columns": dropped, "best_params": gs.best_params_, "mse": round(float(mse), 4)}, f, indent=4)
E
python3 /home/user/pipeline.py
