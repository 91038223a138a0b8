set -e
cd /home/user
cat > simulate.c <<'X'
#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
static struct { double gc, len; } *cell;
static int n;
static double f(double k, double y) { return k * y - 0.05 * y * y; }
static double total(double dt) {
    double sum = 0, c = 0;
    for (int i = 0; i < n; i++) {
        double k = cell[i].len ? cell[i].gc / cell[i].len : 0, y = 2;
        for (long s = lround(100 / dt); s > 0; s--) {
            double k1 = f(k, y), k2 = f(k, y + dt * k1 / 2), k3 = f(k, y + dt * k2 / 2), k4 = f(k, y + dt * k3);
            y += dt / 6 * (k1 + 2 * k2 + 2 * k3 + k4);
        }
        double v = y - c, t = sum + v; /* Kahan summation */
        c = (t - sum) - v;
        sum = t;
    }
    return sum;
}
int main(void) {
    FILE *in = fopen("/home/user/data/sequences.fasta", "r");
    if (!in) return 1;
    char *line = NULL;
    size_t cap = 0;
    while (getline(&line, &cap, in) > 0) {
        if (*line == '>') {
            cell = realloc(cell, (n + 1) * sizeof *cell);
            cell[n].gc = cell[n].len = 0;
            n++;
        } else if (n) for (char *p = line; *p; p++) if (isalpha(*p)) {
            cell[n - 1].len++;
            cell[n - 1].gc += toupper(*p) == 'G' || toupper(*p) == 'C';
        }
    }
    double dt = 1, a = total(dt), b;
    while (fabs(a - (b = total(dt / 2))) >= 1e-5) { a = b; dt /= 2; }
    FILE *o = fopen("/home/user/dt_chosen.txt", "w");
    fprintf(o, "%.4f\n", dt);
    fclose(o);
    o = fopen("/home/user/result.txt", "w");
    fprintf(o, "%.6f\n", a);
    return fclose(o);
}
X
gcc -O2 -o simulate simulate.c -lm
./simulate
cat dt_chosen.txt result.txt
