cat > /home/user/solve.py <<'P'
import json
import numpy as np
from scipy.optimize import fsolve
def f(v):
    x, y = v
    return [2*x-y+np.exp(-x)-1, -x+2*y+np.sin(y)-2]
def jac(v):
    return np.array([[2-np.exp(-v[0]), -1], [-1, 2+np.cos(v[1])]])
r = fsolve(f, [0, 0], fprime=jac, xtol=1e-12)
assert np.allclose(f(r), 0)
with open('/home/user/model_fit_results.json', 'w') as o:
    json.dump({'x': r[0], 'y': r[1], 'condition_number': np.linalg.cond(jac(r))}, o)
P
python3 /home/user/solve.py
