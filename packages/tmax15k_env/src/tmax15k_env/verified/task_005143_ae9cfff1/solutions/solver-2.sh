#!/bin/bash
set -e
cd /home/user
cat > hash_algo.py <<'E'
#!/usr/bin/env python3
"""32-bit djb2 over signed chars, as in /app/auth_cli."""
import os
import sys

if len(sys.argv) != 2:
    sys.exit(1)
h = 5381
for b in os.fsencode(sys.argv[1]):
    h = (h * 33 + (b - 256 if b > 127 else b)) & 0xFFFFFFFF
print(f"{h:08x}")
E
for s in "" admin:true "héllo 日本" -x $'\xff'; do cmp <(/app/auth_cli "$s") <(python3 hash_algo.py "$s"); done; echo same
