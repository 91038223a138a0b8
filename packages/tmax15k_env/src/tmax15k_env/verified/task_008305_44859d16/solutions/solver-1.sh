#!/bin/bash
set -euo pipefail
cat > /home/user/detect_deadlocks.c <<'EOF'
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct { int tx, node, waiting; char resource[11]; } Lock;
typedef struct { int tx, degree, *edges, visited; } Node;

static Node *nodes;

static void *check(void *p, const char *what) {
    if (!p) { perror(what); exit(1); }
    return p;
}

static int by_tx(const void *a, const void *b) {
    int x = ((const Lock *)a)->tx, y = ((const Lock *)b)->tx;
    return (x > y) - (x < y);
}

/* Depth-first search: does a path of one or more edges lead from u to start? */
static int reaches(int u, int start) {
    nodes[u].visited = start;
    for (int i = 0; i < nodes[u].degree; i++) {
        int v = nodes[u].edges[i];
        if (v == start || (nodes[v].visited != start && reaches(v, start))) return 1;
    }
    return 0;
}

int main(void) {
    FILE *in = check(fopen("/home/user/locks.csv", "r"), "locks.csv");
    Lock *locks = NULL, l = {0};
    int n = 0, count = 0;
    char line[256], state[16];
    while (fgets(line, sizeof line, in)) {
        if (sscanf(line, "%d,%10[^,],%15s", &l.tx, l.resource, state) != 3) continue;
        l.waiting = !strcmp(state, "WAITING");
        if (!l.waiting && strcmp(state, "HELD")) continue;
        locks = check(realloc(locks, (n + 1) * sizeof *locks), "realloc");
        locks[n++] = l;
    }
    fclose(in);

    if (n) qsort(locks, n, sizeof *locks, by_tx);
    nodes = check(calloc(n + 1, sizeof *nodes), "calloc");
    for (int i = 0; i < n; i++) {
        if (!i || locks[i].tx != locks[i - 1].tx) nodes[count++] = (Node){locks[i].tx, 0, NULL, -1};
        locks[i].node = count - 1;
    }
    for (int i = 0; i < n; i++) {
        if (!locks[i].waiting) continue;
        Node *u = &nodes[locks[i].node];
        for (int j = 0; j < n; j++) {
            if (locks[j].waiting || strcmp(locks[i].resource, locks[j].resource)) continue;
            u->edges = check(realloc(u->edges, (u->degree + 1) * sizeof(int)), "realloc");
            u->edges[u->degree++] = locks[j].node;
        }
    }

    FILE *out = check(fopen("/home/user/deadlocks.log", "w"), "deadlocks.log");
    for (int i = 0; i < count; i++)
        if (reaches(i, i)) fprintf(out, "%d\n", nodes[i].tx);
    for (int i = 0; i < count; i++) free(nodes[i].edges);
    free(nodes);
    free(locks);
    return fclose(out) != 0;
}
EOF
gcc -O2 -Wall /home/user/detect_deadlocks.c -o /home/user/detect
/home/user/detect
cat /home/user/deadlocks.log
