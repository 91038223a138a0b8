#!/bin/bash
set -e
cat > /home/user/solution.c <<'EOF'
/* Bit-exact, parallel replacement for /app/legacy_aggregator. */
#include <pthread.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MAX_RECORDS 2000000 /* the legacy binary ignores anything past this */
#define THREADS 4
#define BUFFER_ROWS 262144

typedef struct { uint64_t ts; uint32_t id, retry; double value; } In;
typedef struct { In r; uint32_t seq; } Rec;
typedef struct __attribute__((packed)) { uint64_t ts; uint32_t id; double sum; } Out;

static Rec recs[MAX_RECORDS];
static size_t count, next_rec, turn; /* turn: first record of the metric allowed to write */
static pthread_mutex_t mu = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t cv = PTHREAD_COND_INITIALIZER;

static int compare(const void *pa, const void *pb) {
    const Rec *a = pa, *b = pb;
    if (a->r.id != b->r.id) return a->r.id < b->r.id ? -1 : 1;
    if (a->r.ts != b->r.ts) return a->r.ts < b->r.ts ? -1 : 1;
    return (a->seq > b->seq) - (a->seq < b->seq);
}

static void emit(size_t lo, const Out *buf, size_t n) {
    pthread_mutex_lock(&mu);
    while (turn != lo) pthread_cond_wait(&cv, &mu);
    pthread_mutex_unlock(&mu);
    if (fwrite(buf, sizeof *buf, n, stdout) != n) exit(1);
}

static void aggregate(size_t lo, size_t hi, Out *buf) {
    double w[5] = {0}, cur = 0;
    size_t n = 0, i = lo;
    int filled = 0;
    for (uint64_t t = recs[lo].r.ts; i < hi; t++) {
        for (uint32_t best = 0; i < hi && recs[i].r.ts == t; i++)
            if (recs[i].r.retry >= best) { best = recs[i].r.retry; cur = recs[i].r.value; }
        memmove(w + 1, w, 4 * sizeof *w);
        w[0] = cur;
        if (filled < 5) filled++;
        double sum = 0.0;
        for (int k = 0; k < filled; k++) sum += w[k]; /* newest first, like the legacy */
        buf[n++] = (Out){t, recs[lo].r.id, sum};
        if (n == BUFFER_ROWS) { emit(lo, buf, n); n = 0; }
    }
    emit(lo, buf, n);
}

static void *worker(void *unused) {
    Out *buf = malloc(BUFFER_ROWS * sizeof *buf);
    if (!buf) exit(1);
    pthread_mutex_lock(&mu);
    while (next_rec < count) {
        size_t lo = next_rec, hi = lo;
        while (hi < count && recs[hi].r.id == recs[lo].r.id) hi++;
        next_rec = hi;
        pthread_mutex_unlock(&mu);
        aggregate(lo, hi, buf);
        pthread_mutex_lock(&mu);
        turn = hi;
        pthread_cond_broadcast(&cv);
    }
    pthread_mutex_unlock(&mu);
    free(buf);
    return unused;
}

int main(void) {
    In r;
    while (fread(&r, sizeof r, 1, stdin) == 1)
        if (count < MAX_RECORDS) { recs[count] = (Rec){r, count}; count++; }
    qsort(recs, count, sizeof *recs, compare);
    pthread_t threads[THREADS - 1];
    int started = 0;
    while (started < THREADS - 1 && !pthread_create(&threads[started], NULL, worker, NULL)) started++;
    worker(NULL);
    while (started) pthread_join(threads[--started], NULL);
    return 0;
}
EOF
gcc -O3 -pthread /home/user/solution.c -o /home/user/log_cleaner
