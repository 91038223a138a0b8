cd /home/user
cat >mcmc.py <<'P'
import json
import numpy as np
from scipy.integrate import odeint
np.random.seed(42)
data = np.genfromtxt('/home/user/protein_kinetics.csv', delimiter=',', names=True)
times = np.concatenate([[0.0], data['time']])
observed = np.column_stack([data[c] for c in 'UIB'])

def rhs(y, t, ui, iu, ib, bi):
    u, i, b = y
    return [-ui*u + iu*i, ui*u - (iu + ib)*i + bi*b, ib*i - bi*b]

def loglik(k):
    pred = odeint(rhs, [1.0, 0.0, 0.0], times, args=tuple(k))[1:]
    return -np.sum((observed - pred)**2) / (2 * 0.05**2)

cur = np.full(4, 0.5)
ll = loglik(cur)
chain = []
for step in range(6000):
    prop = np.random.normal(cur, 0.05)
    if np.all((prop >= 0.01) & (prop <= 2.0)):
        new = loglik(prop)
        if np.log(np.random.rand()) < new - ll:
            cur, ll = prop, new
    chain.append(cur)
s = np.array(chain[1000:])
p = float(np.mean(s[:, 0] > s[:, 2]))
with open('/home/user/analysis_result.json', 'w') as f:
    json.dump({'mean_k_UI': s[:, 0].mean(), 'mean_k_IB': s[:, 2].mean(),
               'p_k_UI_greater_k_IB': p, 'reject_null': p > 0.95}, f)
P
python3 mcmc.py; cat analysis_result.json
