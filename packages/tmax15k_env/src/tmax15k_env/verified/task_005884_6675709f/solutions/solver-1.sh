cd /home/user
python3 -m venv --system-site-packages --without-pip venv
cat > clean.py <<'E'
import json
import numpy as np, pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import GridSearchCV, KFold
df = pd.read_csv("/home/user/data/sensors_raw.csv")
sensors = [c for c in df if c.startswith("sensor_")]
corr = df[sensors].corr()
drop = [b for i, b in enumerate(sensors) if any(corr.loc[a, b] > 0.95 for a in sensors[:i])]
df = df.drop(columns=drop)
np.random.seed(42)
d = df.sensor_D.dropna().to_numpy()
boot = np.mean([np.random.choice(d, len(d)).mean() for _ in range(10000)])
X = df[[c for c in sensors if c not in drop + ["sensor_D"]]]
known = df.target_temp.notna()
gs = GridSearchCV(Ridge(random_state=42), {"alpha": [0.1, 1.0, 10.0]}, cv=5).fit(X[known], df.target_temp[known])
df.loc[~known, "target_temp"] = gs.predict(X[~known])
df.to_csv("/home/user/cleaned_sensors.csv", index=False)
with open("/home/user/report.json", "w") as f:
    json.dump({"dropped_column": drop[0], "bootstrap_mean_sensor_D": round(float(boot), 2), "best_ridge_alpha": gs.best_params_["alpha"]}, f)
E
sed -i 's/, KFold//' clean.py
venv/bin/python clean.py; cat report.json; head -3 cleaned_sensors.csv
