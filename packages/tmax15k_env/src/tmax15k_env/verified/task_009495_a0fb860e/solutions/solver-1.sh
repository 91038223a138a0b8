#!/bin/bash
set -euo pipefail
cd /home/user/math_vm
cat > /home/user/math_vm/vm.c <<'EOF'
#include <stdlib.h>

typedef struct {
    int opcode;
    int value;
} Instruction;

/* Returns 0 on success, -1 for an invalid program. Arithmetic wraps at 32 bits. */
int execute_vm(Instruction* instrs, int count, int* result) {
    if (!instrs || !result || count <= 0) return -1;

    /* Each instruction pushes at most one value, so count slots always suffice. */
    unsigned* stack = malloc((size_t)count * sizeof(*stack));
    if (!stack) return -1;
    int sp = 0;
    int status = -1;

    for (int i = 0; i < count; i++) {
        if (instrs[i].opcode == 0) {
            stack[sp++] = (unsigned)instrs[i].value;
            continue;
        }
        if (sp < 2) goto done;
        unsigned b = stack[--sp];
        unsigned a = stack[--sp];
        switch (instrs[i].opcode) {
        case 1: stack[sp++] = a + b; break;
        case 2: stack[sp++] = a - b; break;
        case 3: stack[sp++] = a * b; break;
        default: goto done;
        }
    }

    if (sp == 1) {
        *result = (int)stack[0];
        status = 0;
    }

done:
    free(stack);
    return status;
}
EOF
make
cat > /home/user/math_vm/test_vm.py <<'EOF'
"""Property tests: the C VM must agree with the Python reference."""
import ctypes
import os
from pathlib import Path

from hypothesis import example, given, settings, strategies as st

HERE = Path(__file__).resolve().parent
os.chdir(HERE)  # pyvm loads ./libvm.so
import pyvm

values = st.integers(-1000, 1000)
arbitrary = st.lists(st.tuples(st.integers(0, 3), values), max_size=100)


@st.composite
def well_formed(draw):
    operands = draw(st.lists(values, min_size=1, max_size=30))
    return [(0, v) for v in operands] + [(draw(st.integers(1, 3)), 0) for _ in operands[1:]]


@settings(max_examples=300, deadline=None)
@given(st.one_of(arbitrary, well_formed()))
@example([])
@example([(0, 1)] * 5000 + [(1, 0)] * 4999)
def test_equivalence(program):
    try:
        expected = pyvm.execute_py(program)
    except ValueError:
        try:
            pyvm.execute_c(program)
        except ValueError:
            return
        raise AssertionError("the C VM accepted an invalid program")
    actual = pyvm.execute_c(program)
    if -2**31 <= expected < 2**31:
        assert actual == expected
    else:
        # The fixed signature returns an int, so larger results can only agree modulo 2**32.
        assert actual == ctypes.c_int32(expected).value


if __name__ == "__main__":
    log = HERE / "test_success.log"
    log.unlink(missing_ok=True)
    test_equivalence()
    log.write_text("PROPERTY_TESTS_PASSED")
EOF
python3 /home/user/math_vm/test_vm.py
cat /home/user/math_vm/test_success.log
