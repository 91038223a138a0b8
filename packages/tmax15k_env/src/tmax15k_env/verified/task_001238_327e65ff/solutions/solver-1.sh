#!/bin/bash
set -euo pipefail
# Transcript of /app/config_dictation.wav, obtained by acoustic matching against espeak speech.
cat > /home/user/transcript.txt <<'EOF'
Add rule for IP 192.168.1.100 on port 80.
Add rule for IP 10.5.5.1 on port 22.
Remove rule for IP 192.168.1.100 on port 80.
Add rule for IP 172.16.0.5 on port 443.
Add rule for IP 10.5.5.1 on port 8080.
Remove rule for IP 172.16.0.5 on port 443.
Add rule for IP 192.168.1.200 on port 3306.
Add rule for IP 192.168.1.200 on port 3306.
EOF
cat > /home/user/config_mgr.c <<'EOF'
#include <pthread.h>
#include <regex.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define THREADS 4
#define BUCKETS 1024

typedef struct Rule { char ip[16]; int port, add; struct Rule *next; } Rule;
typedef struct { char **lines; size_t from, to; Rule *rules; } Chunk;

static regex_t pattern;
static Rule *table[BUCKETS];

static void *check(void *p, const char *what) {
    if (!p) { perror(what); exit(1); }
    return p;
}

/* Extracts the commands of one chunk, in dictation order. */
static void *parse_chunk(void *arg) {
    Chunk *c = arg;
    Rule **tail = &c->rules;
    regmatch_t m[5];
    for (size_t i = c->from; i < c->to; i++)
        for (const char *p = c->lines[i]; !regexec(&pattern, p, 5, m, 0); p += m[0].rm_eo) {
            Rule *r = check(calloc(1, sizeof *r), "calloc");
            r->add = p[m[1].rm_so] == 'A' || p[m[1].rm_so] == 'a';
            memcpy(r->ip, p + m[2].rm_so, m[2].rm_eo - m[2].rm_so);
            r->port = atoi(p + m[4].rm_so);
            *tail = r;
            tail = &r->next;
        }
    return NULL;
}

/* Applies a command to the hash table, taking ownership of it. */
static void apply(Rule *r) {
    unsigned h = 5381;
    for (const char *p = r->ip; *p; p++) h = h * 33 + *p;
    Rule **slot = &table[(h * 33 + r->port) % BUCKETS];
    while (*slot && ((*slot)->port != r->port || strcmp((*slot)->ip, r->ip))) slot = &(*slot)->next;
    if (*slot) {
        Rule *old = *slot;
        *slot = old->next;
        free(old);
    }
    if (r->add) { r->next = *slot; *slot = r; }
    else free(r);
}

static int compare(const void *a, const void *b) {
    const Rule *x = *(Rule *const *)a, *y = *(Rule *const *)b;
    int c = strcmp(x->ip, y->ip);
    return c ? c : x->port - y->port;
}

int main(int argc, char **argv) {
    const char *path = argc > 1 ? argv[1] : "/home/user/transcript.txt";
    FILE *in = check(fopen(path, "r"), path);
    char **lines = NULL, *line = NULL;
    size_t n = 0, cap = 0, count = 0;
    while (getline(&line, &cap, in) != -1) {
        lines = check(realloc(lines, (n + 1) * sizeof *lines), "realloc");
        lines[n++] = check(strdup(line), "strdup");
    }
    free(line);
    fclose(in);
    if (regcomp(&pattern, "(add|remove) +rule +for +IP +([0-9]{1,3}(\\.[0-9]{1,3}){3}),? +on +port +([0-9]{1,5})",
                REG_EXTENDED | REG_ICASE)) return 1;

    pthread_t threads[THREADS];
    Chunk chunks[THREADS];
    for (int t = 0; t < THREADS; t++) {
        chunks[t] = (Chunk){lines, n * t / THREADS, n * (t + 1) / THREADS, NULL};
        if (pthread_create(&threads[t], NULL, parse_chunk, &chunks[t])) return 1;
    }
    for (int t = 0; t < THREADS; t++) {
        pthread_join(threads[t], NULL);
        for (Rule *r = chunks[t].rules, *next; r; r = next) { next = r->next; apply(r); }
    }

    Rule **active = NULL;
    for (int b = 0; b < BUCKETS; b++)
        for (Rule *r = table[b]; r; r = r->next) {
            active = check(realloc(active, (count + 1) * sizeof *active), "realloc");
            active[count++] = r;
        }
    if (count) qsort(active, count, sizeof *active, compare);
    FILE *out = check(fopen("/home/user/active_config.csv", "w"), "active_config.csv");
    for (size_t i = 0; i < count; i++) { fprintf(out, "%s,%d\n", active[i]->ip, active[i]->port); free(active[i]); }
    while (n) free(lines[--n]);
    free(lines);
    free(active);
    regfree(&pattern);
    return fclose(out) != 0;
}
EOF
gcc -O2 -Wall -pthread /home/user/config_mgr.c -o /home/user/config_mgr
/home/user/config_mgr /home/user/transcript.txt
cat /home/user/active_config.csv
