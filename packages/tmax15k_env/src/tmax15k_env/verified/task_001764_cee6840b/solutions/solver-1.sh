#!/bin/bash
set -e
# From the disassembly: each iteration divides the gradient by 1 + max|grad| / 10.
python3 - <<'E'
p = "/home/user/src/relax.c"
s = open(p).read()
s = s.replace("        int dt_divisor = 1; // Missing adaptive step size logic\n", """        int max_grad = 0;
        for (int i = 0; i < n; i++) {
            int a = grad[i] > 0 ? grad[i] : -grad[i];
            if (a > max_grad) max_grad = a;
        }
        int dt_divisor = 1 + max_grad / 10; // adaptive step size
""").replace('while (scanf(', 'while (n < MAX_N && scanf(')
open(p, "w").write(s)
E
gcc -O2 /home/user/src/relax.c -o /home/user/relax_out
