#!/bin/bash
set -e
cat > /home/user/pipeline.py <<'E'
import json
import numpy as np
import pandas as pd
from sklearn.linear_model import LinearRegression


def load(path):
    df = pd.read_csv(path).apply(pd.to_numeric, errors='coerce')
    df = df.replace([np.inf, -np.inf], np.nan).dropna()
    df = df[(df['id'] % 1 == 0) & (df['age'] % 1 == 0)]
    return df.astype({'id': int, 'age': int}).reset_index(drop=True)


train, test = load('/home/user/train.csv'), load('/home/user/test.csv')
corr = train[['age', 'income', 'score']].corrwith(train['spend']).abs()
features = sorted(corr.nlargest(2).index)
model = LinearRegression().fit(train[features], train['spend'])
pred = model.predict(test[features])
target = test.loc[test['id'] == 101, features].to_numpy()[0]
nearest = np.linalg.norm(train[features].to_numpy() - target, axis=1).argmin()
with open('/home/user/results.json', 'w') as f:
    json.dump({
        'selected_features': features,
        'predictions': {str(i): round(float(p), 2) for i, p in zip(test['id'], pred)},
        'most_similar_train_id_to_test_101': int(train['id'].iloc[nearest]),
    }, f, indent=2)
E
python3 /home/user/pipeline.py
cat /home/user/results.json
