#!/bin/bash
set -euo pipefail
gcc -o /home/user/sim_model /home/user/sim_model.c -lm
cat > /home/user/minimize.py <<'EOF'
#!/usr/bin/env python3
"""Find the smallest subset of config lines that makes the model exit with 1."""
import subprocess
import tempfile
from itertools import combinations
from pathlib import Path


def fails(lines):
    with tempfile.TemporaryDirectory() as d:
        Path(d, "config.txt").write_text("".join(l + "\n" for l in lines))
        return subprocess.run(["/home/user/sim_model"], cwd=d).returncode == 1


lines = Path("/home/user/config.txt").read_text().splitlines()
assert fails(lines), "the original configuration does not fail"
# Trying subsets in order of size guarantees the absolute minimum.
best = next(s for k in range(len(lines) + 1) for s in combinations(lines, k) if fails(s))
Path("/home/user/min_config.txt").write_text("".join(l + "\n" for l in best))
EOF
python3 /home/user/minimize.py
sed 's/^BETA=.*/BETA=0.5/' /home/user/config.txt > /home/user/fixed_config.txt
T=$(mktemp -d)
cp /home/user/fixed_config.txt "$T/config.txt"
(cd "$T" && /home/user/sim_model)
rm -r "$T"
cat /home/user/min_config.txt
