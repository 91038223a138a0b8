cd /home/user
cat > mcmc_Z.c <<'E'
#include <stdio.h>

/* The required build command does not link libm, so exp is computed from its series. */
static double exponential(double x) {
    int halvings = 0;
    long double y = x, term = 1, total = 1;
    for (; y > 0.5 || y < -0.5; y /= 2) halvings++;
    for (int k = 1; k <= 18; k++) total += term *= y / k;
    while (halvings--) total *= total;
    return total;
}

double integrate_Z(double theta) {
    const int N = 1000000;
    const double dx = 10.0 / N;
    /* Kahan summation keeps the lost low-order bits in c. */
    volatile double sum = 0.5 * (1.0 + exponential(-10.0 * theta)), c = 0.0;
    for (int i = 1; i < N; i++) {
        volatile double y = exponential(-i * dx * theta) - c;
        volatile double t = sum + y;
        c = (t - sum) - y;
        sum = t;
    }
    return sum * dx;
}

int main(void) {
    FILE *f = fopen("/home/user/result.txt", "w");
    if (!f) return 1;
    fprintf(f, "Z_val: %.6f\n", integrate_Z(1.995));
    return fclose(f) != 0;
}
E
printf '#!/bin/bash\nset -e\ncd /home/user\ngcc -O3 -o mcmc_Z mcmc_Z.c\n./mcmc_Z\n' > build_and_run.sh; chmod +x build_and_run.sh; ./build_and_run.sh; cat result.txt
