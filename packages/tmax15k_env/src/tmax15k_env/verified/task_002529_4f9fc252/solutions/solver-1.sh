#!/bin/bash
set -euo pipefail
P=/home/user/project
cat > $P/CMakeLists.txt <<'EOF'
cmake_minimum_required(VERSION 3.10)
project(SolverProject C)

set(CMAKE_C_STANDARD 99)

# Find sibling libraries without LD_LIBRARY_PATH
set(CMAKE_BUILD_WITH_INSTALL_RPATH TRUE)
set(CMAKE_INSTALL_RPATH "$ORIGIN")

add_library(math_utils SHARED src/math_utils.c)
add_library(solver_core SHARED src/solver_core.c)
target_link_libraries(solver_core PRIVATE math_utils)
EOF
cat > $P/src/solver_core.c <<'EOF'
#include <stdlib.h>
#include "math_utils.h"

int compute_score(int* items, int num_items) {
    if (items == NULL || num_items <= 0) return 0;

    int score = 0;
    int* cache = (int*)malloc(num_items * sizeof(int));
    if (cache == NULL) return -1;

    for (int i = 0; i < num_items; i++) {
        cache[i] = items[i] * (i + 1);
        score += multiply_factor(cache[i]);
    }

    free(cache);
    return score;
}
EOF
cat > $P/wrapper.py <<'EOF'
import ctypes
import os

lib_path = os.path.join(os.path.dirname(os.path.abspath(__file__)), "build", "libsolver_core.so")
solver = ctypes.CDLL(lib_path)
solver.compute_score.argtypes = [ctypes.POINTER(ctypes.c_int), ctypes.c_int]
solver.compute_score.restype = ctypes.c_int

NODES = 5
EDGES = [(0, 1), (1, 2), (2, 3), (3, 4), (4, 0), (0, 2)]


def solve_coloring(colors=(1,)):
    """Backtracking search, with node 0 fixed to colour 1."""
    if any(max(a, b) < len(colors) and colors[a] == colors[b] for a, b in EDGES):
        return None
    if len(colors) == NODES:
        return list(colors)
    for color in (1, 2, 3):
        solution = solve_coloring(colors + (color,))
        if solution:
            return solution
    return None


if __name__ == "__main__":
    coloring = solve_coloring()
    if coloring is None:
        raise SystemExit("no valid coloring")
    score = solver.compute_score((ctypes.c_int * NODES)(*coloring), NODES)
    with open("/home/user/result.txt", "w") as f:
        f.write(f"{score}\n")
EOF
cmake -S $P -B $P/build >/dev/null
cmake --build $P/build >/dev/null
python3 $P/wrapper.py
T=$(mktemp -d)
echo 'int compute_score(int*,int); int main(void){int a[]={1,2,3,1,2}; return compute_score(a,5)<=0;}' > $T/t.c
gcc $T/t.c -o $T/t -L$P/build -lsolver_core -Wl,-rpath,$P/build
valgrind -q --leak-check=full --error-exitcode=1 $T/t
rm -r "$T"
cat /home/user/result.txt
