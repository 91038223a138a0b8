cd /home/user
cat > refine.py <<'EOF'
import json
import numpy as np
import pandas as pd
from scipy.stats import wasserstein_distance

np.random.seed(42)
df = pd.read_csv('/home/user/initial_data.csv')
cell = np.minimum((df.x * 4).astype(int), 3) * 4 + np.minimum((df.y * 4).astype(int), 3)
values = [df.value[cell == k].to_numpy() for k in range(16)]
refined = []
for k, v in enumerate(values):
    if len(v):
        lo, hi = np.percentile([np.random.choice(v, len(v)).mean() for _ in range(1000)], [2.5, 97.5])
        if hi - lo > 0.2:
            refined.append(k)
parts = [df]
for k in refined:
    i, j = divmod(k, 4)
    parts.append(pd.DataFrame({'x': np.random.uniform(i * .25, (i + 1) * .25, 50),
                               'y': np.random.uniform(j * .25, (j + 1) * .25, 50),
                               'value': np.random.choice(values[k], 50)}))
out = pd.concat(parts, ignore_index=True)
out.to_csv('/home/user/refined_data.csv', index=False)
with open('/home/user/report.json', 'w') as f:
    json.dump({'refined_subdomains': refined, 'wasserstein_distance': float(wasserstein_distance(df.value, out.value)),
               'final_point_count': len(out)}, f)
EOF
python3 refine.py; cat report.json
