#!/bin/bash
set -e
# The log is not fully consistent with any one XOR key: byte 3 implies 'r' in two
# records and 'b' in the other two. Use the shortest repeating key that explains
# whole records exactly, and report the records that disagree with it.
cat > /home/user/forge.py <<'EOF'
import re
import sys
from itertools import cycle


def xor(data, key):
    return bytes(a ^ b for a, b in zip(data, cycle(key)))


with open("/home/user/traffic.log") as f:
    pairs = [(u.encode(), bytes.fromhex(t))
             for u, t in re.findall(r" - (\S+) - ([0-9a-fA-F]+)\s*$", f.read(), re.M)]
streams = [xor(t, u) for u, t in pairs]
candidates = sorted({s[:n] for s in streams for n in range(1, len(s) + 1)})
key = max(candidates, key=lambda k: (sum(xor(u, k) == t for u, t in pairs), -len(k)))
print("key:", key)
for u, t in pairs:
    if xor(u, key) != t:
        print(f"warning: token of {u.decode()} disagrees (keystream {xor(t, u)})", file=sys.stderr)
with open("/home/user/forged_payload.txt", "w") as f:
    f.write(f"admin_root:{xor(b'admin_root', key).hex()}\n")
EOF
python3 /home/user/forge.py
cat /home/user/forged_payload.txt
