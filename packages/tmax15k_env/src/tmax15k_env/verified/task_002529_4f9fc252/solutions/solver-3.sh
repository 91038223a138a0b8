cd /home/user/project
sed -i 's/^# BUG: missing.*/target_link_libraries(solver_core PRIVATE math_utils)/; s/CMAKE_BUILD_WITH_RPATH/CMAKE_BUILD_WITH_INSTALL_RPATH/; s/"${CMAKE_CURRENT_BINARY_DIR}"/"$ORIGIN"/; /^# Missing/d' CMakeLists.txt
cat > src/solver_core.c <<'E'
#include "math_utils.h"

int compute_score(int* items, int num_items) {
    int score = 0;
    for (int i = 0; i < num_items; i++) {
        score += multiply_factor(items[i] * (i + 1));
    }
    return score;
}
E
cat > wrapper.py <<'E'
import ctypes
import itertools
import os

lib_path = os.path.join(os.path.dirname(os.path.abspath(__file__)), "build", "libsolver_core.so")
solver = ctypes.CDLL(lib_path)
solver.compute_score.argtypes = [ctypes.POINTER(ctypes.c_int), ctypes.c_int]
solver.compute_score.restype = ctypes.c_int
EDGES = [(0, 1), (1, 2), (2, 3), (3, 4), (4, 0), (0, 2)]

def solve_coloring():
    for rest in itertools.product((1, 2, 3), repeat=4):
        colors = [1, *rest]
        if all(colors[a] != colors[b] for a, b in EDGES):
            return colors
    raise ValueError("The graph has no valid coloring.")

if __name__ == "__main__":
    colors = solve_coloring()
    score = solver.compute_score((ctypes.c_int * len(colors))(*colors), len(colors))
    with open("/home/user/result.txt", "w") as f:
        f.write(f"{score}\n")
E
cmake -S . -B build >/dev/null && cmake --build build >/dev/null && python3 wrapper.py; cat /home/user/result.txt
