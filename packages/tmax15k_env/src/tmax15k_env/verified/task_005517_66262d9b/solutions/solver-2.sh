cd /home/user
cat >solve.py <<'X'
import json, numpy as np
F = lambda x, y: np.array([2*x-y+np.exp(-x)-1, -x+2*y+np.sin(y)-2])
J = lambda x, y: np.array([[2-np.exp(-x), -1], [-1, 2+np.cos(y)]])
v = np.zeros(2)
for _ in range(50): v -= np.linalg.solve(J(*v), F(*v))
assert abs(F(*v)).max() < 1e-12
with open("/home/user/model_fit_results.json", "w") as f:
    json.dump(dict(x=v[0], y=v[1], condition_number=np.linalg.cond(J(*v))), f)
X
python3 solve.py; cat model*.json
