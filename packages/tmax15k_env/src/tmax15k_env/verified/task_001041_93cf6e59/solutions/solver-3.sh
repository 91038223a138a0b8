set -e; cd /home/user
cat > pipeline.py <<'X'
import json, numpy as np, pandas as pd
from sklearn.linear_model import LinearRegression
def load(n):
    d = pd.read_csv(f"/home/user/{n}.csv", dtype=str).apply(pd.to_numeric, errors="coerce").dropna()
    return d[(d.id % 1 == 0) & (d.age % 1 == 0)].astype({"id": int, "age": int})
tr, te = load("train"), load("test")
f = sorted(tr[["age", "income", "score"]].corrwith(tr.spend).abs().nlargest(2).index)
p = LinearRegression().fit(tr[f], tr.spend).predict(te[f])
d = np.linalg.norm(tr[f].values - te[te.id == 101][f].values[0], axis=1)
with open("/home/user/results.json", "w") as o:
    json.dump({"selected_features": f, "predictions": {str(i): round(float(x), 2) for i, x in zip(te.id, p)}, "most_similar_train_id_to_test_101": int(tr.id.iloc[d.argmin()])}, o, indent=2)
X
python3 pipeline.py; cat results.json; tail -4 train.csv
