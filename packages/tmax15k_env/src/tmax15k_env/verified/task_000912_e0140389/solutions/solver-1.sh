#!/bin/bash
set -e
cat > /home/user/prep_data.py <<'E'
import json
from itertools import combinations
import numpy as np
import pandas as pd

df = pd.read_csv('/home/user/sensor_data.csv').ffill().bfill()
outlier = (((df - df.mean()) / df.std(ddof=1)).abs() > 3.0).any(axis=1)
clean = df[~outlier]
corr = clean.corr(method='pearson')
pairs = [[a, b] for a, b in combinations(sorted(clean.columns), 2) if abs(corr.loc[a, b]) >= 0.90]
det = np.linalg.det(np.cov(clean.to_numpy(dtype=np.float64), rowvar=False, ddof=1))
with open('/home/user/summary.json', 'w') as f:
    json.dump({'dropped_rows': df.index[outlier].tolist(), 'correlated_pairs': pairs,
               'cov_determinant': round(float(det), 4)}, f, indent=2)
E
python3 /home/user/prep_data.py
cat /home/user/summary.json
