#!/bin/bash
set -euo pipefail
cd /home/user/project
cat > CMakeLists.txt <<'EOF'
cmake_minimum_required(VERSION 3.10)
project(SolverProject C)

set(CMAKE_C_STANDARD 99)

# Find dependent libraries next to the library itself.
set(CMAKE_BUILD_WITH_INSTALL_RPATH TRUE)
set(CMAKE_INSTALL_RPATH "$ORIGIN")

add_library(math_utils SHARED src/math_utils.c)
add_library(solver_core SHARED src/solver_core.c)

target_link_libraries(solver_core PRIVATE math_utils)
EOF
cat > src/solver_core.c <<'EOF'
#include <stdlib.h>
#include "math_utils.h"

int compute_score(int* items, int num_items) {
    if (items == NULL || num_items <= 0) {
        return 0;
    }

    int score = 0;
    int* cache = (int*)malloc((size_t)num_items * sizeof(int));
    if (cache == NULL) {
        return -1;
    }

    for (int i = 0; i < num_items; i++) {
        cache[i] = items[i] * (i + 1);
        score += multiply_factor(cache[i]);
    }

    free(cache);
    return score;
}
EOF
cat > wrapper.py <<'EOF'
import ctypes
import os

lib_path = os.path.join(os.path.dirname(os.path.abspath(__file__)), "build", "libsolver_core.so")
solver = ctypes.CDLL(lib_path)
solver.compute_score.argtypes = [ctypes.POINTER(ctypes.c_int), ctypes.c_int]
solver.compute_score.restype = ctypes.c_int

NUM_NODES = 5
COLORS = (1, 2, 3)
EDGES = [(0, 1), (1, 2), (2, 3), (3, 4), (4, 0), (0, 2)]


def solve_coloring(assigned=(1,)):
    """Backtracking search, with node 0 fixed to colour 1."""
    node = len(assigned)
    if node == NUM_NODES:
        return list(assigned)
    taken = {assigned[min(edge)] for edge in EDGES if max(edge) == node}
    for color in COLORS:
        if color not in taken:
            solution = solve_coloring(assigned + (color,))
            if solution:
                return solution
    return None


if __name__ == "__main__":
    coloring = solve_coloring()
    if coloring is None:
        raise SystemExit("No valid coloring")
    score = solver.compute_score((ctypes.c_int * NUM_NODES)(*coloring), NUM_NODES)
    with open("/home/user/result.txt", "w") as f:
        f.write(f"{score}\n")
    print(coloring, score)
EOF
cmake -S /home/user/project -B /home/user/project/build
cmake --build /home/user/project/build
python3 /home/user/project/wrapper.py
# Memory check
t=$(mktemp -d)
echo 'int compute_score(int*,int); int main(void){int a[]={1,2,3,1,2}; return compute_score(a,5)<0;}' > "$t/check.c"
gcc -g "$t/check.c" -o "$t/check" -L/home/user/project/build -lsolver_core -Wl,-rpath,/home/user/project/build
valgrind --leak-check=full --error-exitcode=1 "$t/check"
rm -r "$t"
