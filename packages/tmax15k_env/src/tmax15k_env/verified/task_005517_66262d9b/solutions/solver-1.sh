#!/bin/bash
set -e
cat > /home/user/model_fit.py <<'EOF'
import json

import numpy as np
from scipy.optimize import root


def equations(p):
    x, y = p
    return [2 * x - y + np.exp(-x) - 1, -x + 2 * y + np.sin(y) - 2]


def jacobian(p):
    x, y = p
    return np.array([[2 - np.exp(-x), -1.0], [-1.0, 2 + np.cos(y)]])


sol = root(equations, [0.0, 0.0], jac=jacobian, tol=1e-12)
assert np.max(np.abs(equations(sol.x))) < 1e-10, sol.message
result = {"x": float(sol.x[0]), "y": float(sol.x[1]), "condition_number": float(np.linalg.cond(jacobian(sol.x)))}
with open("/home/user/model_fit_results.json", "w") as f:
    json.dump(result, f, indent=2)
print(result)
EOF
python3 /home/user/model_fit.py
