#!/bin/bash
set -e
gcc /home/user/sim_model.c -o /home/user/sim_model -lm
cat > /home/user/minimize.py <<'EOF'
"""Find the smallest subset of config.txt that makes the model exit with 1."""
import subprocess
import tempfile
from itertools import combinations
from pathlib import Path


def fails(lines):
    with tempfile.TemporaryDirectory() as d:
        Path(d, "config.txt").write_text("".join(lines))
        return subprocess.run(["/home/user/sim_model"], cwd=d).returncode == 1


lines = Path("/home/user/config.txt").read_text().splitlines(keepends=True)
assert fails(lines), "the original configuration does not fail"
# Subsets are tried by increasing size, so the first hit is a global minimum.
best = next(c for n in range(len(lines) + 1) for c in combinations(lines, n) if fails(c))
Path("/home/user/min_config.txt").write_text("".join(best))
EOF
python3 /home/user/minimize.py
sed 's/^BETA=.*/BETA=0.5/' /home/user/config.txt > /home/user/fixed_config.txt
d=$(mktemp -d)
cp /home/user/fixed_config.txt "$d/config.txt"
(cd "$d" && /home/user/sim_model)
rm -r "$d"
cat /home/user/min_config.txt
