#!/bin/bash
set -e
cd /home/user
cat > process_metrics.c <<'E'
#include <stdio.h>
#include <stdlib.h>
typedef struct { long long ts, cpu, mem; } Row;
static int cmp(const void *pa, const void *pb) {
    const Row *a = pa, *b = pb;
    if (a->ts != b->ts) return a->ts < b->ts ? -1 : 1;
    if (a->cpu != b->cpu) return a->cpu > b->cpu ? -1 : 1;
    return (a->mem < b->mem) - (a->mem > b->mem);
}
int main(int argc, char **argv) {
    if (argc != 3) { fprintf(stderr, "usage: %s IN OUT\n", argv[0]); return 1; }
    FILE *in = fopen(argv[1], "r");
    if (!in) { perror(argv[1]); return 1; }
    Row *rows = NULL, r;
    size_t n = 0, cap = 0;
    char line[512];
    while (fgets(line, sizeof line, in)) {
        if (sscanf(line, "%lld,%lld,%lld", &r.ts, &r.cpu, &r.mem) != 3) continue;
        if (r.cpu < 0 || r.cpu > 100 || r.mem < 0) continue;
        if (n == cap && !(rows = realloc(rows, (cap = cap * 2 + 64) * sizeof r))) return 1;
        rows[n++] = r;
    }
    fclose(in);
    if (n) qsort(rows, n, sizeof r, cmp);
    FILE *out = fopen(argv[2], "w");
    if (!out) { perror(argv[2]); return 1; }
    fputs("timestamp,cpu_usage,memory_mb\n", out);
    for (size_t i = 0; i < n; i++) {
        if (i) {
            if (rows[i].ts == r.ts) continue;
            int fill = rows[i].ts - r.ts - 1 <= 5;
            for (long long t = r.ts + 1; t < rows[i].ts; t++)
                fprintf(out, "%lld,%lld,%lld\n", t, fill ? r.cpu : -1, fill ? r.mem : -1);
        }
        r = rows[i];
        fprintf(out, "%lld,%lld,%lld\n", r.ts, r.cpu, r.mem);
    }
    free(rows);
    return fclose(out) != 0;
}
E
gcc -O2 -Wall -o processor process_metrics.c
./processor /home/user/raw_metrics.csv /home/user/clean_metrics.csv; cat clean_metrics.csv
