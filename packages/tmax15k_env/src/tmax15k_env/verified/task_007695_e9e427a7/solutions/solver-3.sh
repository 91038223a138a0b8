set -e; cd /home/user/vector_api
patch -l vector_math.c negative_fix.patch
make
cat > test_integration.py <<'X'
import ctypes, json, os
d = os.path.dirname(os.path.abspath(__file__))
f = ctypes.CDLL(d + "/libvector.so").dot_product
f.argtypes = [ctypes.c_char_p] * 2
f.restype = ctypes.c_char_p
with open(d + "/test_cases.json") as i:
    res = {k: f(c["v1"].encode(), c["v2"].encode()).decode() for k, c in json.load(i).items()}
with open(d + "/test_results.json", "w") as o:
    json.dump(res, o, indent=2)
X
python3 test_integration.py; cat test_results.json
