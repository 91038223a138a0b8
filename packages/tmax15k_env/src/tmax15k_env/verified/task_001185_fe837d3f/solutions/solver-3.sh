cd /home/user
ffmpeg -nostdin -v error -i /app/experiment.mp4 -f rawvideo -pix_fmt gray - | python3 -c "
import sys
while b := sys.stdin.buffer.read(4096): print(sum(b)/4096)" > frame_means.txt
cat > analyze.c <<'E'
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
static uint32_t state = 42;
static uint32_t next_rand(void) { return state = (state * 1103515245 + 12345) & 0x7FFFFFFF; }
static double x[10000], y[10000], bx[10000], by[10000], boot[1000];
static double fit(const double *x, const double *y, int n, double *c) {
    double sx = 0, sy = 0, sxy = 0, sxx = 0;
    for (int i = 0; i < n; i++) { sx += x[i]; sy += y[i]; sxy += x[i] * y[i]; sxx += x[i] * x[i]; }
    double d = n * sxx - sx * sx, m = d == 0 ? 0 : (n * sxy - sx * sy) / d;
    *c = n ? (sy - m * sx) / n : 0;
    return m;
}
static int cmp(const void *a, const void *b) {
    double p = *(const double *)a, q = *(const double *)b;
    return (p > q) - (p < q);
}
int main(void) {
    int n = 0;
    while (n < 10000 && scanf("%lf", &y[n]) == 1) { x[n] = n; n++; }
    double c, unused, m = fit(x, y, n, &c);
    for (int b = 0; b < 1000; b++) {
        for (int i = 0; i < n; i++) { int k = next_rand() % n; bx[i] = x[k]; by[i] = y[k]; }
        boot[b] = fit(bx, by, n, &unused);
    }
    qsort(boot, 1000, sizeof *boot, cmp);
    printf("m: %.4f, c: %.4f, m_lower: %.4f, m_upper: %.4f\n", m, c, boot[24], boot[974]);
}
E
gcc -O2 -o analyze analyze.c; ./analyze < frame_means.txt | tee video_analysis.txt; wc -l frame_means.txt
