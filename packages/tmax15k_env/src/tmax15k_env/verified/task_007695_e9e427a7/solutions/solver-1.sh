#!/bin/bash
set -e
cd /home/user
cd /home/user/vector_api
# Recount the hunk header's line counts before applying the patch.
n=$(tail -n +4 negative_fix.patch | grep -vc '^+')
sed "s/^@@.*/@@ -27,$n +27,$n @@/" negative_fix.patch | patch --no-backup-if-mismatch vector_math.c
make
cat > test_integration.py <<'E'
import ctypes, json
from fractions import Fraction
from pathlib import Path

BASE = Path("/home/user/vector_api")
lib = ctypes.CDLL(str(BASE / "libvector.so"))
lib.dot_product.argtypes = [ctypes.c_char_p, ctypes.c_char_p]
lib.dot_product.restype = ctypes.c_char_p

results = {}
for case_id, case in json.loads((BASE / "test_cases.json").read_text()).items():
    results[case_id] = lib.dot_product(case["v1"].encode(), case["v2"].encode()).decode()
    expected = sum(Fraction(a) * Fraction(b) for a, b in zip(case["v1"].split()[1:], case["v2"].split()[1:]))
    assert Fraction(results[case_id]) == expected, (case_id, results[case_id], expected)
(BASE / "test_results.json").write_text(json.dumps(results, indent=2) + "\n")
E
python3 test_integration.py; cat test_results.json
