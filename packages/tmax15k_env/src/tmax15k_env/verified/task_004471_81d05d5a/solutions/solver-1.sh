#!/bin/bash
set -e
cat > /home/user/solve.py <<'EOF'
import json
import math
import re

with open("/home/user/crash.dmp", "rb") as f:
    match = re.search(rb"\[TICKET-9921-DATA\]\s*(\{.*?\})", f.read(), re.S)
x = float(json.loads(match.group(1))["x"])
# risk_model.pyc computes 1 - cos(x), which cancels for tiny x; use 2 sin^2(x/2).
risk = 2.0 * math.sin(x / 2.0) ** 2
with open("/home/user/resolution.txt", "w") as f:
    f.write(f"{risk:.5e}\n")
EOF
python3 /home/user/solve.py
