cat >/home/user/hash_algo.py <<'P'
import os
import sys
h = 5381
for b in os.fsencode(sys.argv[1]):
    h = (h * 33 + (b - 256 if b > 127 else b)) & 0xffffffff
print('%08x' % h)
P
