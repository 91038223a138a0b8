#!/bin/bash
set -e
cd /home/user
cat > /home/user/simulate.c <<'EOF'
#include <stdio.h>
#include <stdlib.h>

#define DT 0.1
#define STEPS_PER_UNIT 10

typedef struct { long t; double p; } Obs;

static int by_time(const void *a, const void *b) {
    long x = ((const Obs *)a)->t, y = ((const Obs *)b)->t;
    return (x > y) - (x < y);
}

static double f(double p, double r, double K) { return r * p * (1.0 - p / K); }

static double rk4_step(double p, double r, double K) {
    double k1 = f(p, r, K);
    double k2 = f(p + DT * k1 / 2, r, K);
    double k3 = f(p + DT * k2 / 2, r, K);
    double k4 = f(p + DT * k3, r, K);
    return p + DT / 6 * (k1 + 2 * k2 + 2 * k3 + k4);
}

int main(int argc, char **argv) {
    if (argc != 4) { fprintf(stderr, "usage: %s <csv_path> <r> <K>\n", argv[0]); return 1; }
    double r = atof(argv[2]), K = atof(argv[3]);
    FILE *in = fopen(argv[1], "r");
    if (!in) { perror(argv[1]); return 1; }
    Obs *obs = NULL, o;
    size_t n = 0, cap = 0;
    char line[256];
    while (fgets(line, sizeof line, in)) {
        if (sscanf(line, "%ld,%lf", &o.t, &o.p) != 2) continue; /* header */
        if (n == cap) {
            cap = cap ? cap * 2 : 64;
            if (!(obs = realloc(obs, cap * sizeof *obs))) { perror("realloc"); return 1; }
        }
        obs[n++] = o;
    }
    fclose(in);
    if (n) qsort(obs, n, sizeof *obs, by_time);
    if (!n || obs[0].t != 0) { fprintf(stderr, "no observation at t=0\n"); return 1; }
    double p = obs[0].p, sse = 0;
    long step = 0;
    for (size_t i = 0; i < n; i++) {
        for (; step < obs[i].t * STEPS_PER_UNIT; step++) p = rk4_step(p, r, K);
        sse += (p - obs[i].p) * (p - obs[i].p);
    }
    printf("%.10f\n", sse);
    free(obs);
    return 0;
}
EOF
python3 - <<'EOF'
import nbformat as nbf
cells = ['''import itertools, json, subprocess
subprocess.run(["gcc", "-O2", "/home/user/simulate.c", "-o", "/home/user/simulate", "-lm"], check=True)''',
'''results = []
for r, K in itertools.product([0.1, 0.2, 0.3], [300.0, 400.0, 500.0]):
    run = subprocess.run(["/home/user/simulate", "/home/user/population_data.csv", str(r), str(K)],
                         capture_output=True, text=True, check=True)
    results.append((float(run.stdout), r, K))
results''',
'''sse, r, K = min(results)
with open("/home/user/best_fit.json", "w") as f:
    json.dump({"best_r": r, "best_K": K, "min_sse": sse}, f)''']
nb = nbf.v4.new_notebook(cells=[nbf.v4.new_code_cell(c) for c in cells])
nb.metadata.kernelspec = {"name": "python3", "display_name": "Python 3", "language": "python"}
nbf.write(nb, "/home/user/workflow.ipynb")
EOF
jupyter nbconvert --to notebook --execute /home/user/workflow.ipynb
cat /home/user/best_fit.json
