#!/bin/bash
set -e
cd /home/user
cat > /home/user/hash_algo.py <<'E'
#!/usr/bin/env python3
"""The auth_cli hash: 32-bit djb2 over signed bytes."""
import os, sys

if len(sys.argv) != 2:
    sys.exit(1)
h = 5381
for b in os.fsencode(sys.argv[1]):
    h = (h * 33 + (b - 256 if b > 127 else b)) & 0xFFFFFFFF
print(f"{h:08x}")
E
chmod +x /home/user/hash_algo.py
for s in "" admin:true "héllo 世界" "-x"; do cmp <(/app/auth_cli "$s") <(python3 /home/user/hash_algo.py "$s"); done
