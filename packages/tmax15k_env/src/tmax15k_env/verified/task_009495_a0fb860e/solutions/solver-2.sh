set -e
cd /home/user/math_vm
sed -i -e '/BUG 1/d' -e 's|int\* stack = malloc.*|if (count <= 0 \|\| !instrs \|\| !result) return -1;\n    int* stack = malloc((size_t)count * sizeof(int));\n    if (!stack) return -1;|' \
 -e 's|// BUG 2.*|free(stack);|' -e 's/= a \([-+*]\) b;/= (int)((unsigned)a \1 (unsigned)b);/' vm.c
make
cat > test_vm.py <<'X'
import ctypes, os
os.chdir(os.path.dirname(os.path.abspath(__file__)))
import pytest
from hypothesis import assume, given, settings, strategies as st
import pyvm

value = st.integers(-1000, 1000)
valid = st.recursive(value.map(lambda v: [(0, v)]),
                     lambda s: st.builds(lambda a, b, op: a + b + [(op, 0)], s, s, st.integers(1, 3)), max_leaves=20)
deep = st.lists(value, min_size=11, max_size=100).map(lambda vs: [(0, v) for v in vs] + [(1, 0)] * (len(vs) - 1))
arbitrary = st.lists(st.tuples(st.integers(0, 3), value), max_size=100)

@settings(max_examples=300, deadline=None)
@given(st.one_of(valid, deep, arbitrary))
def test_equivalence(program):
    try:
        expected = pyvm.execute_py(program)
    except ValueError:
        with pytest.raises(ValueError):
            pyvm.execute_c(program)
        return
    # The fixed C signature can only return results that fit in an int.
    assume(ctypes.c_int(expected).value == expected)
    assert pyvm.execute_c(program) == expected

if __name__ == '__main__':
    test_equivalence()
    with open('test_success.log', 'w') as f:
        f.write('PROPERTY_TESTS_PASSED')
X
python3 test_vm.py; cat test_success.log
