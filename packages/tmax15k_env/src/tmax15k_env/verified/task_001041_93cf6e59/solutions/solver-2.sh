set -e
cd /home/user
cat > pipeline.py <<'X'
import json
import numpy as np, pandas as pd
from sklearn.linear_model import LinearRegression
def load(p):
    d = pd.read_csv(p, dtype=str).apply(pd.to_numeric, errors='coerce').replace([np.inf, -np.inf], np.nan).dropna()
    return d[(d.id % 1 == 0) & (d.age % 1 == 0)].astype({'id': int, 'age': int})
tr, te = load('/home/user/train.csv'), load('/home/user/test.csv')
f = sorted(tr[['age', 'income', 'score']].corrwith(tr.spend).abs().nlargest(2).index)
p = LinearRegression().fit(tr[f], tr.spend).predict(te[f])
d = np.linalg.norm(tr[f].values - te.loc[te.id == 101, f].values[0], axis=1)
json.dump({'selected_features': f, 'predictions': {str(i): round(float(v), 2) for i, v in zip(te.id, p)},
           'most_similar_train_id_to_test_101': int(tr.id.iloc[d.argmin()])}, open('/home/user/results.json', 'w'), indent=2)
X
python3 pipeline.py
cat results.json
