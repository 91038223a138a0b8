#!/bin/bash
set -e
cat > /home/user/process.c <<'EOF'
#define _GNU_SOURCE
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define BUCKETS 65536
struct node { char *msg; struct node *next; };
static struct node *table[BUCKETS];

static unsigned long djb2(const char *s) {
    unsigned long h = 5381;
    while (*s) h = h * 33 + (unsigned char)*s++;
    return h;
}

/* Returns the stored copy of a new message, or NULL for a duplicate. */
static const char *remember(const char *s) {
    struct node **slot = &table[djb2(s) % BUCKETS];
    for (struct node *n = *slot; n; n = n->next)
        if (!strcmp(n->msg, s)) return NULL;
    struct node *n = malloc(sizeof *n);
    if (!n || !(n->msg = strdup(s))) { perror("malloc"); exit(1); }
    n->next = *slot;
    *slot = n;
    return n->msg;
}

static void normalize(char *s) {
    char *o = s;
    while (*s) {
        if (s[0] == '\\' && s[1] == 'u' && strspn(s + 2, "0123456789abcdefABCDEF") >= 4) {
            char hex[5] = {0};
            memcpy(hex, s + 2, 4);
            unsigned c = strtoul(hex, NULL, 16);
            s += 6;
            if (c < 0x80) *o++ = c;
            else if (c < 0x800) { *o++ = 0xC0 | c >> 6; *o++ = 0x80 | (c & 63); }
            else { *o++ = 0xE0 | c >> 12; *o++ = 0x80 | (c >> 6 & 63); *o++ = 0x80 | (c & 63); }
        } else *o++ = *s++;
    }
    *o = 0;
}

int main(void) {
    FILE *in = fopen("/home/user/input.csv", "r"), *out = fopen("/home/user/output.csv", "w");
    if (!in || !out) { perror("fopen"); return 1; }
    char *line = NULL;
    size_t cap = 0;
    const char *cur = NULL;
    double reading = 0;
    long long start = 0;
    while (getline(&line, &cap, in) > 0) {
        char *a = strchr(line, ','), *b = strrchr(line, ',');
        if (!a || a == b) continue;
        *b = 0;
        long long ts = strtoll(line, NULL, 10);
        normalize(a + 1);
        const char *msg = remember(a + 1);
        if (!msg) continue;
        if (!cur) start = ts;
        for (; ts >= start + 60; start += 60) fprintf(out, "%lld,%s,%.2f\n", start, cur, reading);
        cur = msg;
        reading = strtod(b + 1, NULL);
    }
    if (cur) fprintf(out, "%lld,%s,%.2f\n", start, cur, reading);
    free(line);
    fclose(in);
    return fclose(out) != 0;
}
EOF
gcc -O3 /home/user/process.c -o /home/user/process
/home/user/process
