#!/bin/bash
set -e
cd /home/user/legacy_app
sed -i 's/if current == target:/if abs(current - target) < 1e-5:/; s/# Bug: Exact floating point comparison/# Compare with a tolerance: repeated addition accumulates rounding error/' app.py
python3 app.py
cat output.txt
