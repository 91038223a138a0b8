#!/bin/bash
set -e
# No speech recogniser is available offline. The recording is espeak speech, so it was
# transcribed by matching synthesised candidates; this text reproduces it sample for sample.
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
#define _GNU_SOURCE
#include <ctype.h>
#include <pthread.h>
#include <regex.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define THREADS 4
#define BUCKETS 1024

typedef struct Rule { char ip[16]; int port, add; struct Rule *next; } Rule;
typedef struct { char **sentences; Rule **rules; size_t begin, end; } Chunk;

static regex_t pattern;
static Rule *table[BUCKETS];

static void *need(void *p, const char *what) {
    if (!p) { perror(what); exit(1); }
    return p;
}

static void *parse_chunk(void *arg) {
    Chunk *c = arg;
    for (size_t i = c->begin; i < c->end; i++) {
        const char *s = c->sentences[i];
        regmatch_t m[5];
        if (regexec(&pattern, s, 5, m, 0)) continue;
        Rule *r = need(calloc(1, sizeof *r), "calloc");
        r->add = tolower((unsigned char)s[m[1].rm_so]) == 'a';
        memcpy(r->ip, s + m[2].rm_so, m[2].rm_eo - m[2].rm_so);
        r->port = atoi(s + m[4].rm_so);
        c->rules[i] = r;
    }
    return NULL;
}

static void apply(Rule *r) {
    unsigned long h = 5381;
    for (const char *p = r->ip; *p; p++) h = h * 33 + *p;
    Rule **slot = &table[(h * 33 + r->port) % BUCKETS];
    while (*slot && ((*slot)->port != r->port || strcmp((*slot)->ip, r->ip))) slot = &(*slot)->next;
    if (r->add && !*slot) *slot = r;
    else if (!r->add && *slot) *slot = (*slot)->next;
}

static int compare(const void *a, const void *b) {
    const Rule *x = *(Rule *const *)a, *y = *(Rule *const *)b;
    int c = strcmp(x->ip, y->ip);
    return c ? c : x->port - y->port;
}

int main(int argc, char **argv) {
    const char *path = argc > 1 ? argv[1] : "/home/user/transcript.txt";
    FILE *in = need(fopen(path, "r"), path);
    char *text = NULL;
    size_t cap = 0, n = 0;
    ssize_t len = getdelim(&text, &cap, '\0', in);
    fclose(in);
    if (len < 0) len = 0;

    /* Split at newlines and sentence-ending full stops. */
    char **sentences = need(calloc(len + 1, sizeof *sentences), "calloc");
    if (len) sentences[n++] = text;
    for (ssize_t i = 0; i < len; i++)
        if (text[i] == '\n' || (text[i] == '.' && text[i + 1] == ' ')) {
            text[i] = '\0';
            sentences[n++] = text + i + 1;
        }

    if (regcomp(&pattern, "(add|remove) rule for IP (([0-9]{1,3}\\.){3}[0-9]{1,3}),? on port ([0-9]{1,5})",
                REG_EXTENDED | REG_ICASE)) return 1;
    Rule **rules = need(calloc(n + 1, sizeof *rules), "calloc");
    pthread_t threads[THREADS];
    Chunk chunks[THREADS];
    for (int t = 0; t < THREADS; t++) {
        chunks[t] = (Chunk){sentences, rules, n * t / THREADS, n * (t + 1) / THREADS};
        if (pthread_create(&threads[t], NULL, parse_chunk, &chunks[t])) return 1;
    }
    for (int t = 0; t < THREADS; t++) pthread_join(threads[t], NULL);

    /* Parsing is parallel; state is resolved in dictation order. */
    for (size_t i = 0; i < n; i++) if (rules[i]) apply(rules[i]);

    Rule **active = need(calloc(n + 1, sizeof *active), "calloc");
    size_t count = 0;
    for (int b = 0; b < BUCKETS; b++)
        for (Rule *r = table[b]; r; r = r->next) active[count++] = r;
    qsort(active, count, sizeof *active, compare);
    FILE *out = need(fopen("/home/user/active_config.csv", "w"), "active_config.csv");
    for (size_t i = 0; i < count; i++) fprintf(out, "%s,%d\n", active[i]->ip, active[i]->port);

    for (size_t i = 0; i < n; i++) free(rules[i]);
    free(active); free(rules); free(sentences); free(text);
    regfree(&pattern);
    return fclose(out) != 0;
}
EOF
gcc -O2 -Wall -pthread /home/user/config_mgr.c -o /home/user/config_mgr
/home/user/config_mgr /home/user/transcript.txt
cat /home/user/active_config.csv
