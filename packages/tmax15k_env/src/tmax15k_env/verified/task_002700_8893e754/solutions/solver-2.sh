cd /home/user/math_migration
printf 'all: libmathops.so\n\nlibmathops.so: mathops.c\n\tgcc -shared -fPIC -o libmathops.so mathops.c\n' > Makefile; make
cat > test_mathops.py <<'E'
import ctypes, os
from hypothesis import given, strategies as st

lib = ctypes.CDLL(os.path.join(os.path.dirname(os.path.abspath(__file__)), "libmathops.so"))
add_safe, multiply_safe = lib.add_safe, lib.multiply_safe
for fn in (add_safe, multiply_safe):
    fn.argtypes = [ctypes.c_int, ctypes.c_int]
    fn.restype = ctypes.c_int
ints = st.integers(min_value=-1000, max_value=1000)

@given(ints, ints)
def test_add_safe(a, b):
    assert add_safe(a, b) == a + b

@given(ints, ints)
def test_multiply_safe(a, b):
    assert multiply_safe(a, b) == a * b
E
pytest test_mathops.py > pytest_results.log
cat > check_version.sh <<'E'
#!/bin/bash
set -e
cd /home/user/math_migration
v=$(python3 -c 'import ctypes; f = ctypes.CDLL("./libmathops.so").get_version; f.restype = ctypes.c_char_p; print(f().decode())')
if [ "$(printf '%s\n' 2.0.0 "$v" | sort -V | head -n1)" = 2.0.0 ]; then echo VERSION_OK; else echo VERSION_TOO_OLD; fi > version.log
E
chmod +x check_version.sh; ./check_version.sh; tail -n3 *.log
