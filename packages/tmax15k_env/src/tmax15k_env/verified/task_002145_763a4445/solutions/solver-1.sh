#!/bin/bash
set -e
cat > /home/user/gmm_sampler.c <<'EOF'
/* Prints the two-sample KS statistic, then n GMM samples, one per line. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

/* From /app/distribution_spec.png (W2 = 1 - W1 = 0.7) */
static const double W1 = 0.3, MU1 = -2.0, SD1 = 0.5, MU2 = 3.0, SD2 = 1.0;

static int cmp(const void *a, const void *b) {
    double x = *(const double *)a, y = *(const double *)b;
    return (x > y) - (x < y);
}

static double *grow(double *p, size_t n) {
    p = realloc(p, n * sizeof *p);
    if (!p) { perror("realloc"); exit(1); }
    return p;
}

static double ks(double *a, size_t n, double *b, size_t m) {
    qsort(a, n, sizeof *a, cmp);
    qsort(b, m, sizeof *b, cmp);
    size_t i = 0, j = 0;
    double d = 0;
    while (i < n && j < m) {
        double x = fmin(a[i], b[j]);
        while (i < n && a[i] <= x) i++;
        while (j < m && b[j] <= x) j++;
        d = fmax(d, fabs((double)i / n - (double)j / m));
    }
    return d;
}

int main(int argc, char **argv) {
    char *end = NULL;
    long n = argc == 2 ? strtol(argv[1], &end, 10) : 0;
    if (n <= 0 || n > 100000000 || *end) { fprintf(stderr, "usage: %s n\n", argv[0]); return 2; }

    FILE *f = fopen("/app/baseline_samples.txt", "r");
    if (!f) { perror("baseline"); return 1; }
    size_t m = 0, cap = 1024;
    double *base = grow(NULL, cap), v;
    while (fscanf(f, "%lf", &v) == 1) {
        if (m == cap) base = grow(base, cap *= 2);
        base[m++] = v;
    }
    fclose(f);
    if (!m) { fprintf(stderr, "empty baseline\n"); return 1; }

    struct timespec ts;
    clock_gettime(CLOCK_REALTIME, &ts);
    srand48(ts.tv_nsec ^ ts.tv_sec ^ ((long)getpid() << 16));
    double *x = grow(NULL, n), *sorted = grow(NULL, n);
    for (long i = 0; i < n; i++) {
        double z = sqrt(-2 * log(1 - drand48())) * cos(2 * M_PI * drand48());
        sorted[i] = x[i] = drand48() < W1 ? MU1 + SD1 * z : MU2 + SD2 * z;
    }
    printf("%.17g\n", ks(sorted, n, base, m));
    for (long i = 0; i < n; i++) printf("%.17g\n", x[i]);
    free(x); free(sorted); free(base);
    return 0;
}
EOF
cat > /home/user/server.py <<'EOF'
import hmac
import subprocess

from flask import Flask, jsonify, request

SAMPLER = "/home/user/gmm_sampler"
app = Flask(__name__)


@app.get("/generate")
def generate():
    if not hmac.compare_digest(request.headers.get("Authorization", "").encode(), b"Bearer ML-DATA-2024"):
        return jsonify(error="unauthorized"), 401, {"WWW-Authenticate": "Bearer"}
    n = request.args.get("n", type=int)
    if n is None or not 0 < n <= 5_000_000:
        return jsonify(error="n must be an integer from 1 to 5000000"), 400
    out = subprocess.run([SAMPLER, str(n)], capture_output=True, text=True, check=True).stdout
    ks, *samples = map(float, out.split())
    return jsonify(ks_distance=ks, samples=samples)


if __name__ == "__main__":
    subprocess.run(["gcc", "-O2", "-Wall", "-o", SAMPLER, SAMPLER + ".c", "-lm"], check=True)
    app.run(host="127.0.0.1", port=8000)
EOF
nohup python3 /home/user/server.py > /home/user/server.log 2>&1 < /dev/null &
for i in $(seq 150); do (: > /dev/tcp/127.0.0.1/8000) 2>/dev/null && exit 0; sleep 0.2; done
exit 1
