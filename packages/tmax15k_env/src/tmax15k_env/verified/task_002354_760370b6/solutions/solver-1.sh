#!/bin/bash
set -e
cd /home/user
cat > /home/user/pipeline.c <<'E'
#define _GNU_SOURCE
#include <ctype.h>
#include <regex.h>
#include <search.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct { char *id; long long last; } User;
static regex_t card;

static int by_id(const void *a, const void *b) { return strcmp(((const User *)a)->id, ((const User *)b)->id); }

/* The three rules of legacy_filter. */
static int prohibited(const char *s) {
    if (strcasestr(s, "union select") || !regexec(&card, s, 0, NULL, 0)) return 1;
    /* Cyrillic small o (U+043E) next to an ASCII letter */
    for (const char *p = s; (p = strstr(p, "\xd0\xbe")); p += 2)
        if ((p > s && isalpha((unsigned char)p[-1])) || isalpha((unsigned char)p[2])) return 1;
    return 0;
}

int main(int argc, char **argv) {
    if (argc != 3) { fprintf(stderr, "usage: %s input.csv output.csv\n", argv[0]); return 2; }
    FILE *in = fopen(argv[1], "r"), *out;
    if (!in) { perror(argv[1]); return 1; }
    if (!(out = fopen(argv[2], "w"))) { perror(argv[2]); return 1; }
    if (regcomp(&card, "(^|[^a-zA-Z0-9_])[0-9]{4}[- ]?[0-9]{4}[- ]?[0-9]{4}[- ]?[0-9]{4}([^a-zA-Z0-9_]|$)",
                REG_EXTENDED | REG_NOSUB)) return 1;
    void *users = NULL;
    char *line = NULL;
    size_t cap = 0;
    for (ssize_t n; (n = getline(&line, &cap, in)) > 0;) {
        while (n && (line[n - 1] == '\n' || line[n - 1] == '\r')) line[--n] = 0;
        char *id, *message;
        long long ts = strtoll(line, &id, 10);
        if (id == line || *id++ != ',' || !(message = strchr(id, ','))) continue;
        *message++ = 0;
        if (prohibited(message)) continue;
        User key = {id, ts}, **found = tfind(&key, &users, by_id), *u;
        if (found) u = *found;
        else {
            if (!(u = malloc(sizeof *u)) || !(u->id = strdup(id))) return 1;
            u->last = ts;
            if (!tsearch(u, &users, by_id)) return 1;
        }
        for (long long t = u->last + 1; t < ts; t++) fprintf(out, "%lld,%s,[GAP]\n", t, id);
        if (ts > u->last) u->last = ts;
        fprintf(out, "%lld,%s,%s\n", ts, id, message);
    }
    free(line);
    fclose(in);
    return fclose(out) != 0;
}
E
gcc -O2 -Wall -o /home/user/pipeline /home/user/pipeline.c
{ cat /home/user/train/sample.csv; echo '1700000003,user_1,ok, bye'; } > /tmp/in.csv
/home/user/pipeline /tmp/in.csv /tmp/out.csv; cat /tmp/out.csv
