cd /home/user
cat > pipeline.py <<'E'
import json
import numpy as np
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import GridSearchCV
df = pd.read_csv("/home/user/data.csv")
df["Ratio"] = df.Feature_A / df.Feature_B
features = ["Feature_A", "Feature_B", "Ratio"]
df = df.replace([np.inf, -np.inf], np.nan).dropna().astype({"ID": "int64", **dict.fromkeys(features + ["Target"], "float64")})
df.to_parquet("/home/user/clean_data.parquet", index=False)
g = GridSearchCV(Ridge(), {"alpha": [0.1, 1.0, 10.0]}, cv=5, scoring="neg_mean_squared_error").fit(df[features], df.Target)
with open("/home/user/experiment.json", "w") as f:
    json.dump({"best_alpha": g.best_params_["alpha"], "best_cv_mse": round(-g.best_score_, 4)}, f)
E
python3 pipeline.py; cat experiment.json
