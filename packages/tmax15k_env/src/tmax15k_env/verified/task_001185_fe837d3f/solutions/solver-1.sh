#!/bin/bash
set -e
cd /home/user
ffmpeg -nostdin -v error -i /app/experiment.mp4 -f rawvideo -pix_fmt gray - | python3 -c '
import sys
while frame := sys.stdin.buffer.read(64 * 64):
    print(sum(frame) / len(frame))' > /home/user/frame_means.txt
cat > /home/user/analyze.c <<'E'
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#define MAX_N 10000
#define ITERATIONS 1000

static uint32_t state = 42;
static uint32_t next_rand(void) {
    state = (state * 1103515245 + 12345) & 0x7FFFFFFF;
    return state;
}

static double fit(const double *x, const double *y, int n, double *intercept) {
    double sx = 0, sy = 0, sxy = 0, sxx = 0;
    for (int i = 0; i < n; i++) {
        sx += x[i]; sy += y[i]; sxy += x[i] * y[i]; sxx += x[i] * x[i];
    }
    double denom = n * sxx - sx * sx;
    double m = denom == 0 ? 0.0 : (n * sxy - sx * sy) / denom;
    if (intercept) *intercept = (sy - m * sx) / n;
    return m;
}

static int compare(const void *a, const void *b) {
    double x = *(const double *)a, y = *(const double *)b;
    return (x > y) - (x < y);
}

int main(void) {
    static double x[MAX_N], y[MAX_N], bx[MAX_N], by[MAX_N], slopes[ITERATIONS];
    int n = 0;
    while (n < MAX_N && scanf("%lf", &y[n]) == 1) { x[n] = n; n++; }
    if (n == 0) return 0;
    double c, m = fit(x, y, n, &c);
    for (int b = 0; b < ITERATIONS; b++) {
        for (int i = 0; i < n; i++) {
            int j = next_rand() % n;
            bx[i] = x[j]; by[i] = y[j];
        }
        slopes[b] = fit(bx, by, n, NULL);
    }
    qsort(slopes, ITERATIONS, sizeof *slopes, compare);
    printf("m: %.4f, c: %.4f, m_lower: %.4f, m_upper: %.4f\n", m, c, slopes[24], slopes[974]);
    return 0;
}
E
gcc -O2 -o /home/user/analyze /home/user/analyze.c
/home/user/analyze < /home/user/frame_means.txt > /home/user/video_analysis.txt
wc -l frame_means.txt; cat video_analysis.txt
