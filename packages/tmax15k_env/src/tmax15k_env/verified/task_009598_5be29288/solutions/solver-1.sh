#!/bin/bash
# NOTE: the log is inconsistent, and no single key explains all four tokens. The keystreams are
# s3cr, s3cr, s3cbi and s3cbi3. "s3cr" is the best reading: it explains two tokens in full, and
# byte 5 of the longest keystream repeats byte 1, as a period of 4 predicts.
set -e
cat > /home/user/forge.py <<'EOF'
import re
from collections import Counter


def xor(data, key):
    return bytes(c ^ key[i % len(key)] for i, c in enumerate(data))


def shortest_period(s):
    return next(s[:n] for n in range(1, len(s) + 1) if all(b == s[i % n] for i, b in enumerate(s)))


with open("/home/user/traffic.log") as f:
    pairs = [(u.encode(), bytes.fromhex(t)) for u, t in re.findall(r" - (\S+) - ([0-9a-fA-F]+)\s*$", f.read(), re.M)]
# Each known plaintext gives a candidate key; take the one most records give.
key = Counter(shortest_period(xor(u, t)) for u, t in pairs).most_common(1)[0][0]
print("key:", key)
for user, token in pairs:
    if xor(user, key) != token:
        print("warning: token does not match the key for", user.decode())
with open("/home/user/forged_payload.txt", "w") as f:
    f.write(f"admin_root:{xor(b'admin_root', key).hex()}\n")
EOF
python3 /home/user/forge.py
cat /home/user/forged_payload.txt
