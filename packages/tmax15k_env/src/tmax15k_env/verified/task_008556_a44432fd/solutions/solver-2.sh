cd /home/user
cat > mcmc_Z.c <<'EOF'
#include <stdio.h>
#include <stdlib.h>

/* The prescribed build command does not link the math library, so the exponential is computed here. */
static double exponential(double x) {
    int halvings = 0;
    for (; x > 0.25 || x < -0.25; x /= 2) halvings++;
    double y = 1;
    for (int k = 13; k > 0; k--) y = 1 + y * (x / k);
    while (halvings--) y *= y;
    return y;
}

double integrate_Z(double theta) {
    const int N = 1000000;
    const double dx = 10.0 / N;
    volatile double sum = 0, c = 0;
    for (int i = 0; i <= N; i++) {
        double term = exponential(-i * dx * theta) * (i == 0 || i == N ? 0.5 : 1.0);
        /* Kahan summation carries the lost low-order bits in c. */
        volatile double y = term - c;
        volatile double t = sum + y;
        c = (t - sum) - y;
        sum = t;
    }
    return sum * dx;
}

int main(void) {
    double theta = 1.995, z = integrate_Z(theta);
    FILE *f = fopen("/home/user/result.txt", "w");
    if (!f) return 1;
    fprintf(f, "Z_val: %.6f\n", z);
    fclose(f);
    /* A short Metropolis chain uses one illustrative observation and a flat prior. */
    const double observed = 0.5;
    srand(42);
    for (int i = 0; i < 5; i++) {
        double next = theta + (double)rand() / RAND_MAX - 0.5, zn = integrate_Z(next);
        if ((double)rand() / RAND_MAX < exponential((theta - next) * observed) * z / zn) { theta = next; z = zn; }
        printf("theta = %.6f\n", theta);
    }
    return 0;
}
EOF
printf '#!/bin/bash\nset -e\ncd /home/user\ngcc -O3 -o mcmc_Z mcmc_Z.c\n./mcmc_Z\n' > build_and_run.sh
chmod +x build_and_run.sh; ./build_and_run.sh; cat result.txt
