cd /home/user
python3 -m venv --without-pip --system-site-packages venv
cat > clean.py <<'EOF'
import json
import numpy as np
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import GridSearchCV

df = pd.read_csv('/home/user/data/sensors_raw.csv')
sensors = [c for c in df if c.startswith('sensor_')]
corr = df[sensors].corr()
dropped = [c for i, c in enumerate(sensors) if (corr[c].iloc[:i] > 0.95).any()]
df = df.drop(columns=dropped)
np.random.seed(42)
d = df['sensor_D'].dropna().to_numpy()
boot = np.mean([np.random.choice(d, len(d)).mean() for _ in range(10000)])
features = [c for c in sensors if c not in dropped and c != 'sensor_D']
known = df['target_temp'].notna()
search = GridSearchCV(Ridge(random_state=42), {'alpha': [0.1, 1.0, 10.0]}, cv=5)
search.fit(df.loc[known, features], df.loc[known, 'target_temp'])
df.loc[~known, 'target_temp'] = search.predict(df.loc[~known, features])
df.to_csv('/home/user/cleaned_sensors.csv', index=False)
with open('/home/user/report.json', 'w') as f:
    json.dump({'dropped_column': dropped[0], 'bootstrap_mean_sensor_D': round(float(boot), 2),
               'best_ridge_alpha': search.best_params_['alpha']}, f)
EOF
(. venv/bin/activate; python clean.py); cat report.json
