cd /home/user
cat > fit_model.c <<'EOF'
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static double A[3][3], v[3]; /* These hold X'X and X'y. */

static double uniform(void) { return (rand() + 1.0) / (RAND_MAX + 2.0); }
static double normal(void) {
    double u = uniform(), w = uniform();
    return sqrt(-2 * log(u)) * cos(6.283185307179586 * w);
}
static double det(double m[3][3]) {
    return m[0][0] * (m[1][1] * m[2][2] - m[1][2] * m[2][1])
         - m[0][1] * (m[1][0] * m[2][2] - m[1][2] * m[2][0])
         + m[0][2] * (m[1][0] * m[2][1] - m[1][1] * m[2][0]);
}
/* This is the log posterior up to a constant. */
static double log_post(const double *b) {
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
    char header[256];
    double x[3] = {1}, y, ols[3], b[3] = {0}, mean[3] = {0};
    FILE *f = fopen("/home/user/data.csv", "r");
    if (!f || !fgets(header, sizeof header, f)) { perror("data.csv"); return 1; }
    while (fscanf(f, "%lf,%lf,%lf", &x[1], &x[2], &y) == 3)
        for (int i = 0; i < 3; i++) {
            v[i] += x[i] * y;
            for (int j = 0; j < 3; j++) A[i][j] += x[i] * x[j];
        }
    fclose(f);
    /* Cramer's rule solves the normal equations. */
    for (int k = 0; k < 3; k++) {
        double m[3][3];
        for (int i = 0; i < 3; i++)
            for (int j = 0; j < 3; j++) m[i][j] = j == k ? v[i] : A[i][j];
        ols[k] = det(m) / det(A);
    }
    save("/home/user/analytical_results.txt", ols);
    srand(42);
    const int total = 500000, burn = 10000;
    double lp = log_post(b);
    for (int t = 0; t < total; t++) {
        double p[3];
        for (int i = 0; i < 3; i++) p[i] = b[i] + 0.05 * normal();
        double lq = log_post(p);
        if (log(uniform()) < lq - lp) {
            lp = lq;
            for (int i = 0; i < 3; i++) b[i] = p[i];
        }
        if (t >= burn)
            for (int i = 0; i < 3; i++) mean[i] += b[i] / (total - burn);
    }
    save("/home/user/mcmc_results.txt", mean);
    return 0;
}
EOF
gcc -O2 -o fit_model fit_model.c -lm && ./fit_model; cat *_results.txt
