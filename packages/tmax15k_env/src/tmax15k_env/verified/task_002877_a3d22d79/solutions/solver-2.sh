cd /home/user
cat > analyze.py <<'EOF'
import json
import re
import numpy as np
from scipy import stats

def tps(model):
    with open(f'/home/user/experiment_logs/model_{model}.log') as f:
        runs = re.findall(r'Latency: ([\d.]+)ms, Output:(.*)', f.read())
    return np.array([len(text.split()) / (float(ms) / 1000) for ms, text in runs])

a, b = tps('A'), tps('B')
t, p = stats.ttest_ind(b, a, equal_var=True)
df = len(a) + len(b) - 2
pooled = ((len(a) - 1) * a.var(ddof=1) + (len(b) - 1) * b.var(ddof=1)) / df
margin = stats.t.ppf(0.975, df) * np.sqrt(pooled * (1 / len(a) + 1 / len(b)))
diff = b.mean() - a.mean()
out = dict(model_A_mean_tps=a.mean(), model_B_mean_tps=b.mean(), t_statistic=t, p_value=p,
           mean_diff_ci_lower=diff - margin, mean_diff_ci_upper=diff + margin)
with open('/home/user/benchmark_results.json', 'w') as f:
    json.dump({k: round(float(v), 4) for k, v in out.items()}, f, indent=2)
EOF
python3 analyze.py; cat benchmark_results.json
