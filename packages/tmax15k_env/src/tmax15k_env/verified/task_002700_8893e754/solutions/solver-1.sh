cd /home/user/math_migration
printf 'all: libmathops.so\n\nlibmathops.so: mathops.c\n\tgcc -shared -fPIC -o libmathops.so mathops.c\n' > Makefile; make
cat > test_mathops.py <<'E'
import ctypes, os
from hypothesis import given, settings, strategies as st
lib = ctypes.CDLL(os.path.join(os.path.dirname(os.path.abspath(__file__)), "libmathops.so"))
for f in (lib.add_safe, lib.multiply_safe):
    f.argtypes = [ctypes.c_int, ctypes.c_int]
    f.restype = ctypes.c_int
ints = st.integers(min_value=-1000, max_value=1000)

@settings(deadline=None)
@given(ints, ints)
def test_add_safe(a, b):
    assert lib.add_safe(a, b) == a + b

@settings(deadline=None)
@given(ints, ints)
def test_multiply_safe(a, b):
    assert lib.multiply_safe(a, b) == a * b
E
python3 -m pytest test_mathops.py > pytest_results.log
cat > check_version.sh <<'E'
#!/bin/bash
cd /home/user/math_migration || exit 1
v=$(python3 -c 'import ctypes; f = ctypes.CDLL("./libmathops.so").get_version; f.restype = ctypes.c_char_p; print(f().decode())')
echo "$v"
if [ "$(printf '%s\n' 2.0.0 "$v" | sort -V | head -1)" = 2.0.0 ]; then echo VERSION_OK; else echo VERSION_TOO_OLD; fi > version.log
E
chmod +x check_version.sh; ./check_version.sh; tail -n2 *.log
