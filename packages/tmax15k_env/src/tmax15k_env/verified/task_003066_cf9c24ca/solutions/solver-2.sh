#!/bin/bash
set -e
# No speech recogniser is available offline. The recording is espeak speech and was transcribed
# by matching synthesised words against it. Both IDs matched clearly; some linking words did not.
echo 'Please find the shortest path [unclear] node 452 [unclear] node 8910.' > /home/user/transcription.txt
cat > /home/user/fast_query.c <<'EOF'
/* Dijkstra over the directed source -> target edges of interactions.csv. */
#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define DATA "/app/interactions.csv"

typedef struct { int from, to, next; double weight; } Edge;
typedef struct { double dist; int node; } Item;

static Item *heap;
static int heap_len;

static void *need(void *p, const char *what) {
    if (!p) { perror(what); exit(1); }
    return p;
}

static void push(Item x) {
    int i = heap_len++;
    for (; i && heap[(i - 1) / 2].dist > x.dist; i = (i - 1) / 2) heap[i] = heap[(i - 1) / 2];
    heap[i] = x;
}

static Item pop(void) {
    Item top = heap[0], x = heap[--heap_len];
    int i = 0;
    for (int c; (c = 2 * i + 1) < heap_len; i = c) {
        if (c + 1 < heap_len && heap[c + 1].dist < heap[c].dist) c++;
        if (heap[c].dist >= x.dist) break;
        heap[i] = heap[c];
    }
    heap[i] = x;
    return top;
}

static int parse_int(char **p) {
    int v = 0;
    while (isdigit((unsigned char)**p)) v = v * 10 + (*(*p)++ - '0');
    return v;
}

/* Fast path for plain decimals, strtod for anything else. */
static double parse_weight(char **p) {
    char *s = *p;
    double v = 0, scale = 1;
    while (isdigit((unsigned char)*s)) v = v * 10 + (*s++ - '0');
    if (*s == '.')
        for (s++; isdigit((unsigned char)*s); scale *= 10) v = v * 10 + (*s++ - '0');
    if (*s && *s != '\n' && *s != '\r') return strtod(*p, p);
    *p = s;
    return v / scale;
}

static int node_arg(const char *s) {
    char *e;
    long v = strtol(s, &e, 10);
    if (e == s || *e || v < 0 || v >= INT_MAX) { fprintf(stderr, "bad node id: %s\n", s); exit(1); }
    return (int)v;
}

int main(int argc, char **argv) {
    if (argc != 3) { fprintf(stderr, "usage: %s START END\n", argv[0]); return 1; }
    int start = node_arg(argv[1]), end = node_arg(argv[2]);
    FILE *f = need(fopen(DATA, "rb"), DATA);
    fseek(f, 0, SEEK_END);
    size_t size = ftell(f);
    rewind(f);
    char *buf = need(malloc(size + 1), "malloc");
    buf[fread(buf, 1, size, f)] = '\0';
    fclose(f);

    Edge *edges = need(malloc((size / 4 + 1) * sizeof *edges), "malloc");
    int m = 0, max = 0;
    for (char *p = buf; *p;) {
        if (isdigit((unsigned char)*p)) {
            Edge e = {.from = parse_int(&p)};
            if (*p == ',') {
                p++;
                e.to = parse_int(&p);
                if (*p == ',') {
                    p++;
                    e.weight = parse_weight(&p);
                    edges[m++] = e;
                    if (e.from > max) max = e.from;
                    if (e.to > max) max = e.to;
                }
            }
        }
        while (*p && *p++ != '\n') {}
    }
    if (start > max || end > max) { fprintf(stderr, "unknown node\n"); return 2; }

    size_t n = (size_t)max + 1;
    int *head = need(malloc(n * sizeof *head), "malloc");
    int *prev = need(malloc(n * sizeof *prev), "malloc");
    double *dist = need(malloc(n * sizeof *dist), "malloc");
    heap = need(malloc((m + 1) * sizeof *heap), "malloc");
    for (size_t i = 0; i < n; i++) { head[i] = prev[i] = -1; dist[i] = INFINITY; }
    for (int i = 0; i < m; i++) { edges[i].next = head[edges[i].from]; head[edges[i].from] = i; }

    dist[start] = 0;
    push((Item){0, start});
    while (heap_len) {
        Item u = pop();
        if (u.node == end) break;
        if (u.dist > dist[u.node]) continue;
        for (int i = head[u.node]; i >= 0; i = edges[i].next) {
            int v = edges[i].to;
            double d = u.dist + edges[i].weight;
            if (d < dist[v]) { dist[v] = d; prev[v] = u.node; push((Item){d, v}); }
        }
    }
    if (isinf(dist[end])) { fprintf(stderr, "no path from %d to %d\n", start, end); return 2; }

    int *path = need(malloc(n * sizeof *path), "malloc"), len = 0;
    for (int v = end; v >= 0; v = prev[v]) path[len++] = v;
    printf("{\"start\": %d, \"end\": %d, \"path\": [", start, end);
    while (len--) printf("%d%s", path[len], len ? ", " : "");
    printf("], \"total_weight\": %.6f}\n", dist[end]);
    return 0;
}
EOF
cat > /home/user/run_pipeline.sh <<'EOF'
#!/bin/bash
set -euo pipefail
mapfile -t ids < <(grep -oE '[0-9]+' /home/user/transcription.txt)
[ "${#ids[@]}" -eq 2 ] || { echo "expected two node IDs in the transcription" >&2; exit 1; }
gcc -O3 -Wall /home/user/fast_query.c -o /home/user/fast_query -lm
/home/user/fast_query "${ids[0]}" "${ids[1]}" > /home/user/final_result.json
EOF
chmod +x /home/user/run_pipeline.sh
/home/user/run_pipeline.sh
cat /home/user/final_result.json
