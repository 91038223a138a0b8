#!/bin/bash
set -e
cd /home/user
gcc -O2 -shared -fPIC align_score.c -o libalign.so
cat > profile_pcr.py <<'E'
import cProfile
import ctypes
from scipy.integrate import solve_ivp

lib = ctypes.CDLL("/home/user/libalign.so")
lib.get_score.argtypes = [ctypes.c_char_p, ctypes.c_char_p]
lib.get_score.restype = ctypes.c_int
r = lib.get_score(b"ATGCGTACG", b"ATGCGTACA") / 10.0

prof = cProfile.Profile()
sol = prof.runcall(solve_ivp, lambda t, y: r * y * (1 - y / 1000), (0, 10), [1.0])
prof.dump_stats("/home/user/ode_profile.prof")
with open("/home/user/result.txt", "w") as f:
    f.write(f"{sol.y[0, -1]:.2f}")
E
python3 profile_pcr.py
