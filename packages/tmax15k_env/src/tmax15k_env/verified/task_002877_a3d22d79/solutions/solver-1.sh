cd /home/user
cat > analyze.py <<'E'
import json
import re

import numpy as np
from scipy import stats


def tps(model):
    with open(f"/home/user/experiment_logs/model_{model}.log") as f:
        found = [re.search(r"Latency: ([\d.]+)ms, Output:(.*)", line) for line in f]
    return np.array([len(m[2].split()) / (float(m[1]) / 1000) for m in found if m])


a, b = tps("A"), tps("B")
df = len(a) + len(b) - 2
se = np.sqrt((a.var() * len(a) + b.var() * len(b)) / df * (1 / len(a) + 1 / len(b)))
diff = b.mean() - a.mean()
half = stats.t.ppf(0.975, df) * se
res = dict(model_A_mean_tps=a.mean(), model_B_mean_tps=b.mean(), t_statistic=diff / se,
           p_value=2 * stats.t.sf(abs(diff / se), df), mean_diff_ci_lower=diff - half, mean_diff_ci_upper=diff + half)
with open("/home/user/benchmark_results.json", "w") as f:
    json.dump({k: round(float(v), 4) for k, v in res.items()}, f, indent=2)
E
python3 analyze.py; cat benchmark_results.json
