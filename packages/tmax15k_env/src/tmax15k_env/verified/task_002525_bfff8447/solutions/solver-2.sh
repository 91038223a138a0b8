#!/bin/bash
set -e
cd /home/user
mkdir -p /home/user/{data,output}
cat > /home/user/process_sensors.c <<'E'
#include <stdio.h>
#include <stdlib.h>

typedef struct { long long bucket; int sensor; double value; } Reading;

static int by_bucket(const void *a, const void *b) {
    long long x = ((const Reading *)a)->bucket, y = ((const Reading *)b)->bucket;
    return (x > y) - (x < y);
}

int main(void) {
    Reading *r = NULL;
    size_t n = 0, cap = 0;
    for (int s = 0; s < 3; s++) {
        char path[64], line[256];
        snprintf(path, sizeof path, "/home/user/data/sensor_%c.csv", 'A' + s);
        FILE *f = fopen(path, "r");
        if (!f) { perror(path); return 1; }
        while (fgets(line, sizeof line, f)) {
            long long ts;
            double v;
            if (sscanf(line, "%lld,%lf", &ts, &v) != 2) continue;
            if (n == cap && !(r = realloc(r, (cap = cap * 2 + 64) * sizeof *r))) return 1;
            r[n++] = (Reading){ts / 60 * 60, s, v};
        }
        fclose(f);
    }
    if (n) qsort(r, n, sizeof *r, by_bucket);
    FILE *out = fopen("/home/user/output/merged_sensors.csv", "w");
    if (!out) { perror("output"); return 1; }
    fputs("bucket_timestamp,avg_A,avg_B,avg_C\n", out);
    for (size_t i = 0; i < n;) {
        long long bucket = r[i].bucket;
        double sum[3] = {0};
        int count[3] = {0};
        for (; i < n && r[i].bucket == bucket; i++) { sum[r[i].sensor] += r[i].value; count[r[i].sensor]++; }
        fprintf(out, "%lld", bucket);
        for (int s = 0; s < 3; s++) fprintf(out, ",%.2f", count[s] ? sum[s] / count[s] : -999.0);
        fputc('\n', out);
    }
    free(r);
    return fclose(out) != 0;
}
E
gcc -O2 -Wall -o /home/user/process_sensors /home/user/process_sensors.c
/home/user/process_sensors
