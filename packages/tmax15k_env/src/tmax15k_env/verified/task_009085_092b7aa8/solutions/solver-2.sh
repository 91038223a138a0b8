cd /home/user; head -3 data.csv
cat > fit_model.c <<'E'
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static double A[3][3], v[3];
static double uniform(void) { return (rand() + 1.0) / (RAND_MAX + 2.0); }
static double normal(void) { double r = sqrt(-2 * log(uniform())); return r * cos(6.283185307179586 * uniform()); }
static double det(double m[3][3]) {
    double d = 0;
    for (int i = 0; i < 3; i++) d += m[0][i] * (m[1][(i+1)%3] * m[2][(i+2)%3] - m[1][(i+2)%3] * m[2][(i+1)%3]);
    return d;
}
/* The log posterior up to a constant, from the sufficient statistics. */
static double logpost(const double *b) {
    double s = 0;
    for (int i = 0; i < 3; i++) {
        s += b[i] * v[i] - b[i] * b[i] / 200;
        for (int j = 0; j < 3; j++) s -= 0.5 * b[i] * A[i][j] * b[j];
    }
    return s;
}
static void save(const char *path, const double *b) {
    FILE *f = fopen(path, "w");
    if (!f) { perror(path); exit(1); }
    fprintf(f, "%.3f,%.3f,%.3f\n", b[0], b[1], b[2]);
    fclose(f);
}
int main(void) {
    FILE *f = fopen("/home/user/data.csv", "r");
    if (!f) { perror("data.csv"); return 1; }
    char line[512];
    while (fgets(line, sizeof line, f)) {
        double x[3] = {1}, y;
        if (sscanf(line, "%lf,%lf,%lf", x + 1, x + 2, &y) != 3) continue;
        for (int i = 0; i < 3; i++) {
            v[i] += x[i] * y;
            for (int j = 0; j < 3; j++) A[i][j] += x[i] * x[j];
        }
    }
    fclose(f);
    double ols[3], b[3] = {0}, mean[3] = {0};
    for (int k = 0; k < 3; k++) {
        double m[3][3];
        memcpy(m, A, sizeof m);
        for (int i = 0; i < 3; i++) m[i][k] = v[i];
        ols[k] = det(m) / det(A);
    }
    save("/home/user/analytical_results.txt", ols);
    srand(42);
    double lp = logpost(b);
    for (int t = 0; t < 500000; t++) {
        double c[3];
        for (int i = 0; i < 3; i++) c[i] = b[i] + 0.05 * normal();
        double lc = logpost(c);
        if (log(uniform()) < lc - lp) { memcpy(b, c, sizeof b); lp = lc; }
        if (t >= 10000) for (int i = 0; i < 3; i++) mean[i] += b[i] / 490000;
    }
    save("/home/user/mcmc_results.txt", mean);
    return 0;
}
E
gcc -O2 fit_model.c -o fit_model -lm && ./fit_model; cat *_results.txt
