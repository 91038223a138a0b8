#!/bin/bash
set -e
cat > /home/user/log_detector.c <<'E'
/* Rules from the dictation: flag a file if a message is within Levenshtein distance 2 of
 * "firewall", or if any 10-minute epoch bucket holds more than 50 events.
 * Exit status: 0 clean, 1 flagged, 2 usage or I/O error. */
#define _GNU_SOURCE
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define KEYWORD "firewall"
enum { KLEN = sizeof KEYWORD - 1, MAX_DISTANCE = 2, BUCKET_SECONDS = 600, MAX_EVENTS = 50 };

typedef struct { char *s; size_t n, cap; } Buf;

static void *grow(void *p, size_t n) {
    if (!(p = realloc(p, n))) { perror("realloc"); exit(2); }
    return p;
}

static void push(Buf *b, int c) {
    if (b->n + 2 > b->cap) b->s = grow(b->s, b->cap = b->cap * 2 + 64);
    b->s[b->n++] = c;
    b->s[b->n] = 0;
}

/* Reads one CSV record; returns the number of fields, or 0 at end of file. */
static int read_record(FILE *f, Buf field[3]) {
    int k = 0, quoted = 0, c = getc(f);
    if (c == EOF) return 0;
    for (int i = 0; i < 3; i++) { field[i].n = 0; push(&field[i], 0); field[i].n = 0; }
    for (; c != EOF; c = getc(f)) {
        if (c == '"') {
            if (!quoted) { quoted = 1; continue; }
            int next = getc(f);
            if (next == '"') push(&field[k], '"');
            else { quoted = 0; ungetc(next, f); }
        } else if (quoted) push(&field[k], c);
        else if (c == '\n') break;
        else if (c == ',' && k < 2) k++;
        else if (c != '\r') push(&field[k], c);
    }
    return k + 1;
}

/* Levenshtein distance between the UTF-8 codepoints of b and the keyword. */
static size_t distance(const Buf *b) {
    const unsigned char *s = (const unsigned char *)b->s;
    size_t row[KLEN + 1];
    for (size_t j = 0; j <= KLEN; j++) row[j] = j;
    for (size_t i = 0; i < b->n;) {
        unsigned cp = s[i++];
        int extra = cp >= 0xF0 ? 3 : cp >= 0xE0 ? 2 : cp >= 0xC0 ? 1 : 0;
        if (extra) cp &= 0x3F >> extra;
        while (extra-- && i < b->n && (s[i] & 0xC0) == 0x80) cp = cp << 6 | (s[i++] & 0x3F);
        size_t diag = row[0]++;
        for (size_t j = 1; j <= KLEN; j++) {
            size_t best = diag + (cp != (unsigned)KEYWORD[j - 1]);
            if (row[j] + 1 < best) best = row[j] + 1;
            if (row[j - 1] + 1 < best) best = row[j - 1] + 1;
            diag = row[j];
            row[j] = best;
        }
    }
    return row[KLEN];
}

static int compare(const void *a, const void *b) {
    long long x = *(const long long *)a, y = *(const long long *)b;
    return (x > y) - (x < y);
}

int main(int argc, char **argv) {
    if (argc != 2) { fprintf(stderr, "Usage: %s <path_to_csv>\n", argv[0]); return 2; }
    FILE *f = fopen(argv[1], "rb");
    if (!f) { perror(argv[1]); return 2; }
    Buf field[3] = {{0}};
    long long *buckets = NULL;
    size_t n = 0, cap = 0;
    for (int k; (k = read_record(f, field));) {
        if (k == 3 && distance(&field[2]) <= MAX_DISTANCE) return 1;
        struct tm tm = {0};
        const char *rest = strptime(field[0].s, "%Y-%m-%dT%H:%M:%S", &tm);
        if (!rest) continue; /* header or blank line */
        long long t = timegm(&tm);
        rest += strspn(rest, ".0123456789");
        struct tm zone = {0};
        if (strptime(rest, "%z", &zone)) t -= zone.tm_gmtoff;
        if (n == cap) buckets = grow(buckets, (cap = cap * 2 + 256) * sizeof *buckets);
        buckets[n++] = t / BUCKET_SECONDS - (t % BUCKET_SECONDS < 0);
    }
    if (n) qsort(buckets, n, sizeof *buckets, compare);
    for (size_t i = MAX_EVENTS; i < n; i++)
        if (buckets[i] == buckets[i - MAX_EVENTS]) return 1;
    return 0;
}
E
gcc -O2 -Wall -o /home/user/log_detector /home/user/log_detector.c
