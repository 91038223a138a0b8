#!/bin/bash
set -e
# Transcribed from /app/retry_audio.wav (pocketsphinx, checked against espeak resynthesis).
for record in 'François, 111-22-3333, 450.75' 'Taro, 444-55-6666, 1200.00'; do
    grep -qxF "$record" /app/historical_transactions.csv || echo "$record" >> /app/historical_transactions.csv
done
cat > /home/user/clean_data.c <<'EOF'
/* Parallel deduplication, SSN masking and summing. Names are handled as opaque
 * bytes, which keeps UTF-8 intact. Duplicates are found before masking. */
#define _GNU_SOURCE
#include <fcntl.h>
#include <math.h>
#include <omp.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>

typedef struct { const char *p; int64_t cents; uint32_t len, key_len, hash, keep; } Rec;

static void die(const char *what) { perror(what); exit(1); }
static void *alloc(size_t n, size_t size) {
    void *p = calloc(n + 1, size);
    if (!p) die("calloc");
    return p;
}
static int digit(char c) { return c >= '0' && c <= '9'; }

static int64_t parse_cents(const char *p, const char *e) {
    while (p < e && *p == ' ') p++;
    int neg = p < e && *p == '-';
    int64_t v = 0;
    for (p += neg; p < e && digit(*p); p++) v = v * 10 + (*p - '0');
    if (p < e && *p == '.') p++;
    for (int i = 0; i < 2; i++) v = v * 10 + (p < e && digit(*p) ? *p++ - '0' : 0);
    return neg ? -v : v;
}

static void mask(char *s, size_t n) {
    static const char pattern[] = "ddd-dd-dddd";
    for (size_t i = 0; i + 11 <= n; i++) {
        int k = 0;
        while (k < 11 && (pattern[k] == 'd' ? digit(s[i + k]) : s[i + k] == '-')) k++;
        if (k == 11) { memcpy(s + i, "***-**", 6); i += 10; }
    }
}

/* Start of the first line that begins at or after pos. */
static const char *line_start(const char *data, size_t size, size_t pos) {
    if (!pos) return data;
    const char *p = memchr(data + pos - 1, '\n', size - pos + 1);
    return p ? p + 1 : data + size;
}

int main(void) {
    struct stat st;
    int fd = open("/app/historical_transactions.csv", O_RDONLY);
    if (fd < 0 || fstat(fd, &st)) die("input");
    size_t size = st.st_size;
    const char *data = size ? mmap(NULL, size, PROT_READ, MAP_PRIVATE, fd, 0) : "";
    if (data == MAP_FAILED) die("mmap");

    int T = omp_get_max_threads();
    if (T > 8) T = 8;
    omp_set_num_threads(T);
    Rec *recs[8];
    char *out[8];
    size_t count[8], bytes[8], out_len[8], total = 0;
    int64_t sum = 0;

    /* 1. Parse and hash each chunk. */
#pragma omp parallel for reduction(+ : total)
    for (int t = 0; t < T; t++) {
        const char *p = line_start(data, size, size * t / T), *end = line_start(data, size, size * (t + 1) / T);
        size_t n = 0, cap = 1;
        for (const char *q = p; (q = memchr(q, '\n', end - q)); q++) cap++;
        recs[t] = alloc(cap, sizeof(Rec));
        bytes[t] = end - p;
        while (p < end) {
            const char *nl = memchr(p, '\n', end - p), *e = nl ? nl : end;
            if (e > p && e[-1] == '\r') e--;
            const char *comma = memrchr(p, ',', e - p);
            if (comma) {
                int64_t cents = parse_cents(comma + 1, e);
                uint64_t h = 14695981039346656037ULL ^ cents;
                for (const char *q = p; q < comma; q++) h = (h ^ (unsigned char)*q) * 1099511628211ULL;
                recs[t][n++] = (Rec){p, cents, e - p, comma - p, h ^ (h >> 32), 0};
            }
            p = nl ? nl + 1 : end;
        }
        total += count[t] = n;
    }

    /* 2. Each thread owns one hash partition and keeps first occurrences. */
    size_t slots = 16;
    while (slots < total + 1) slots *= 2;
#pragma omp parallel for reduction(+ : sum)
    for (int t = 0; t < T; t++) {
        Rec **table = alloc(slots, sizeof *table);
        for (int c = 0; c < T; c++)
            for (Rec *r = recs[c]; r < recs[c] + count[c]; r++) {
                if ((int)((uint64_t)r->hash * T >> 32) != t) continue;
                size_t i = r->hash & (slots - 1);
                Rec *o;
                while ((o = table[i]) && !(o->hash == r->hash && o->cents == r->cents &&
                                           o->key_len == r->key_len && !memcmp(o->p, r->p, r->key_len)))
                    i = (i + 1) & (slots - 1);
                if (!o) { table[i] = r; r->keep = 1; sum += r->cents; }
            }
        free(table);
    }

    /* 3. Mask the survivors, in input order. */
#pragma omp parallel for
    for (int t = 0; t < T; t++) {
        char *w = out[t] = alloc(bytes[t], 1);
        for (Rec *r = recs[t]; r < recs[t] + count[t]; r++)
            if (r->keep) {
                memcpy(w, r->p, r->len);
                mask(w, r->len);
                w += r->len;
                *w++ = '\n';
            }
        out_len[t] = w - out[t];
    }

    FILE *f = fopen("/home/user/cleaned_transactions.csv", "w");
    if (!f) die("output");
    for (int t = 0; t < T; t++)
        if (fwrite(out[t], 1, out_len[t], f) != out_len[t]) die("write");
    if (fclose(f)) die("write");
    if (!(f = fopen("/home/user/total_sum.txt", "w"))) die("sum");
    fprintf(f, "%.2f\n", sum / 100.0);
    return fclose(f) != 0;
}
EOF
gcc -O3 -Wall -fopenmp -o /home/user/clean_data /home/user/clean_data.c
/home/user/clean_data
