#!/bin/bash
set -e
cd /home/user
cat > solution.c <<'E'
#include <pthread.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#define MAXREC 2000000 /* the legacy tool drops records past this count */
#define THREADS 4
typedef struct { uint64_t ts; uint32_t id, retry; double v; } In;
typedef struct { In r; int seq; } Rec;
typedef struct __attribute__((packed)) { uint64_t ts; uint32_t id; double sum; } Out;
typedef struct { size_t lo, hi; } Group;
static Rec recs[MAXREC];
static Group groups[MAXREC];
static size_t ngroups, next_group, turn;
static pthread_mutex_t mu = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t cv = PTHREAD_COND_INITIALIZER;

static int cmp(const void *pa, const void *pb) {
    const Rec *a = pa, *b = pb;
    if (a->r.id != b->r.id) return a->r.id < b->r.id ? -1 : 1;
    if (a->r.ts != b->r.ts) return a->r.ts < b->r.ts ? -1 : 1;
    if (a->r.retry != b->r.retry) return a->r.retry < b->r.retry ? -1 : 1;
    return a->seq - b->seq;
}
/* Metrics are computed concurrently but written in id order. */
static void flush(size_t g, Out *buf, size_t n) {
    pthread_mutex_lock(&mu);
    while (turn != g) pthread_cond_wait(&cv, &mu);
    pthread_mutex_unlock(&mu);
    fwrite(buf, sizeof *buf, n, stdout);
}
static void *worker(void *arg) {
    enum { CAP = 1 << 18 };
    Out *buf = malloc(CAP * sizeof *buf);
    if (!buf) exit(1);
    for (size_t g; (g = __sync_fetch_and_add(&next_group, 1)) < ngroups;) {
        size_t i = groups[g].lo, hi = groups[g].hi, n = 0;
        uint32_t id = recs[i].r.id;
        double w[5] = {0}, cur = 0;
        int cnt = 0;
        for (uint64_t t = recs[i].r.ts; i < hi; t++) {
            while (i < hi && recs[i].r.ts == t) cur = recs[i++].r.v;
            for (int k = 4; k; k--) w[k] = w[k - 1];
            w[0] = cur;
            if (cnt < 5) cnt++;
            double s = 0;
            for (int k = 0; k < cnt; k++) s += w[k]; /* newest first */
            buf[n++] = (Out){t, id, s};
            if (n == CAP) { flush(g, buf, n); n = 0; }
        }
        flush(g, buf, n);
        pthread_mutex_lock(&mu);
        turn++;
        pthread_cond_broadcast(&cv);
        pthread_mutex_unlock(&mu);
    }
    free(buf);
    return arg;
}
int main(void) {
    size_t n = 0;
    In r;
    while (fread(&r, sizeof r, 1, stdin) == 1)
        if (n < MAXREC) { recs[n] = (Rec){r, (int)n}; n++; }
    qsort(recs, n, sizeof *recs, cmp);
    for (size_t i = 0, j; i < n; i = j) {
        for (j = i; j < n && recs[j].r.id == recs[i].r.id; j++) {}
        groups[ngroups++] = (Group){i, j};
    }
    pthread_t th[THREADS];
    for (int i = 0; i < THREADS; i++) if (pthread_create(&th[i], NULL, worker, NULL)) return 1;
    for (int i = 0; i < THREADS; i++) pthread_join(th[i], NULL);
    return 0;
}
E
gcc -O3 -pthread /home/user/solution.c -o /home/user/log_cleaner
cat > fuzz.py <<'E'
import random, struct, subprocess
bad = 0
for it in range(150):
    ts, d = {}, b""
    for _ in range(random.choice([0, 1, 5, 50, 1000])):
        m = random.choice([0, 1, 2, 7, 2**32 - 1])
        ts[m] = ts.get(m, 1600000000) + random.choice([0, 0, 1, 1, 2, 9])
        d += struct.pack("<QIId", ts[m], m, random.randint(0, 1), random.choice([random.uniform(-1e3, 1e3)] * 9 + [-0.0]))
    a, b = (subprocess.run([p], input=d, capture_output=True).stdout for p in ("/app/legacy_aggregator", "/home/user/log_cleaner"))
    bad += a != b
print("mismatches:", bad)
E
python3 fuzz.py
