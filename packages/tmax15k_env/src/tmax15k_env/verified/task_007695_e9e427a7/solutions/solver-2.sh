#!/bin/bash
set -e
cd /home/user/vector_api
patch -b vector_math.c negative_fix.patch
make
cat > test_integration.py <<'E'
import ctypes
import json
from fractions import Fraction

D = "/home/user/vector_api/"
lib = ctypes.CDLL(D + "libvector.so")
lib.dot_product.argtypes = [ctypes.c_char_p, ctypes.c_char_p]
lib.dot_product.restype = ctypes.c_char_p

with open(D + "test_cases.json") as f:
    cases = json.load(f)
results = {}
for cid, c in cases.items():
    results[cid] = lib.dot_product(c["v1"].encode(), c["v2"].encode()).decode()
    expected = sum(Fraction(a) * Fraction(b) for a, b in zip(c["v1"].split()[1:], c["v2"].split()[1:]))
    assert Fraction(results[cid]) == expected, cid
with open(D + "test_results.json", "w") as f:
    json.dump(results, f, indent=2)
E
python3 test_integration.py; cat test_results.json
