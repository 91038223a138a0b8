#!/bin/bash
set -euo pipefail
cd /home/user
cat > /home/user/simulate.c <<'EOF'
#include <stdio.h>
#include <stdlib.h>

#define DT 0.1
#define STEPS_PER_UNIT 10

typedef struct { int t; double p; } Observation;

static double growth(double p, double r, double k) { return r * p * (1.0 - p / k); }

static double rk4_step(double p, double r, double k) {
    double k1 = growth(p, r, k);
    double k2 = growth(p + 0.5 * DT * k1, r, k);
    double k3 = growth(p + 0.5 * DT * k2, r, k);
    double k4 = growth(p + DT * k3, r, k);
    return p + DT / 6.0 * (k1 + 2 * k2 + 2 * k3 + k4);
}

static int by_time(const void *a, const void *b) {
    int x = ((const Observation *)a)->t, y = ((const Observation *)b)->t;
    return (x > y) - (x < y);
}

int main(int argc, char **argv) {
    if (argc != 4) { fprintf(stderr, "Usage: %s <csv_path> <r> <K>\n", argv[0]); return 1; }
    double r = atof(argv[2]), k = atof(argv[3]);
    FILE *f = fopen(argv[1], "r");
    if (!f) { perror(argv[1]); return 1; }
    Observation *obs = NULL, o;
    size_t n = 0;
    char line[256];
    while (fgets(line, sizeof line, f)) {
        if (sscanf(line, "%d,%lf", &o.t, &o.p) != 2) continue; /* header or blank */
        if (!(obs = realloc(obs, (n + 1) * sizeof *obs))) { perror("realloc"); return 1; }
        obs[n++] = o;
    }
    fclose(f);
    if (n) qsort(obs, n, sizeof *obs, by_time);
    if (!n || obs[0].t != 0) { fputs("data must start at t=0\n", stderr); return 1; }

    double p = obs[0].p, sse = 0;
    long step = 0;
    for (size_t i = 0; i < n; i++) {
        for (; step < (long)obs[i].t * STEPS_PER_UNIT; step++) p = rk4_step(p, r, k);
        sse += (p - obs[i].p) * (p - obs[i].p);
    }
    printf("%f\n", sse);
    free(obs);
    return 0;
}
EOF
python3 - <<'EOF'
import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook
nb = new_notebook(cells=[
    new_markdown_cell("# Logistic growth parameter sweep"),
    new_code_cell('''import json
import subprocess

subprocess.run(["gcc", "-O2", "/home/user/simulate.c", "-o", "/home/user/simulate", "-lm"], check=True)'''),
    new_code_cell('''results = []
for r in [0.1, 0.2, 0.3]:
    for K in [300.0, 400.0, 500.0]:
        run = subprocess.run(["/home/user/simulate", "/home/user/population_data.csv", str(r), str(K)],
                             capture_output=True, text=True, check=True)
        results.append((float(run.stdout), r, K))'''),
    new_code_cell('''min_sse, best_r, best_K = min(results)
with open("/home/user/best_fit.json", "w") as f:
    json.dump({"best_r": best_r, "best_K": best_K, "min_sse": min_sse}, f)'''),
])
nb.metadata.kernelspec = {"name": "python3", "display_name": "Python 3", "language": "python"}
nbformat.write(nb, "/home/user/workflow.ipynb")
EOF
jupyter nbconvert --to notebook --execute /home/user/workflow.ipynb
cat /home/user/best_fit.json
