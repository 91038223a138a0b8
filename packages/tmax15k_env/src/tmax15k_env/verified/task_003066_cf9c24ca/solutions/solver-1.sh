#!/bin/bash
set -euo pipefail
# No speech recogniser model is installed. The recording was transcribed beforehand by
# spectral (DTW) matching against espeak renderings; the filler words are approximate.
echo 'Please find the shortest path for the start node 452, and the end node 8910.' > /home/user/transcription.txt

cat > /home/user/fast_query.c <<'C'
/* Shortest directed path: one read of the CSV, adjacency lists, binary-heap Dijkstra. */
#include <errno.h>
#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CSV_PATH "/app/interactions.csv"

typedef struct { int from, to; double w; } Edge;
typedef struct { double d; int v; } Item;

static void die(const char *msg) { fprintf(stderr, "fast_query: %s\n", msg); exit(1); }

static void *alloc(size_t n, size_t size) {
    void *p = calloc(n ? n : 1, size);
    if (!p) die("out of memory");
    return p;
}

static int digit(char c) { return c >= '0' && c <= '9'; }

static int parse_id(char **pp) {
    char *p = *pp;
    long long v = 0;
    if (!digit(*p)) die("invalid node ID");
    while (digit(*p)) {
        v = v * 10 + (*p++ - '0');
        if (v >= INT_MAX) die("node ID too large");
    }
    *pp = p;
    return (int)v;
}

/* Fast path for plain decimals; anything else goes to strtod. */
static double parse_weight(char **pp) {
    char *s = *pp, *p = s;
    double v = 0, scale = 1;
    while (digit(*p)) v = v * 10 + (*p++ - '0');
    if (*p == '.')
        for (p++; digit(*p); p++) { v = v * 10 + (*p - '0'); scale *= 10; }
    if (!digit(*s) || p - s > 15 || *p == 'e' || *p == 'E') v = strtod(s, &p);
    else v /= scale;
    if (p == s || !isfinite(v) || v < 0) die("invalid edge weight");
    *pp = p;
    return v;
}

static void push(Item *h, size_t *n, Item x) {
    size_t i = (*n)++;
    while (i && h[(i - 1) / 2].d > x.d) { h[i] = h[(i - 1) / 2]; i = (i - 1) / 2; }
    h[i] = x;
}

static Item pop(Item *h, size_t *n) {
    Item top = h[0], x = h[--*n];
    size_t i = 0, c;
    while ((c = 2 * i + 1) < *n) {
        if (c + 1 < *n && h[c + 1].d < h[c].d) c++;
        if (h[c].d >= x.d) break;
        h[i] = h[c];
        i = c;
    }
    h[i] = x;
    return top;
}

int main(int argc, char **argv) {
    if (argc != 3) die("usage: fast_query START END");
    char *a = argv[1], *b = argv[2];
    int start = parse_id(&a), end = parse_id(&b);
    if (*a || *b) die("invalid node ID");

    FILE *f = fopen(CSV_PATH, "rb");
    if (!f) { perror(CSV_PATH); return 1; }
    long size;
    if (fseek(f, 0, SEEK_END) || (size = ftell(f)) < 0) die(strerror(errno));
    rewind(f);
    char *buf = alloc((size_t)size + 1, 1), *p = buf;
    if (fread(buf, 1, size, f) != (size_t)size) die("cannot read dataset");
    fclose(f);

    Edge *edges = alloc(size / 6 + 1, sizeof *edges); /* a row takes at least 6 bytes */
    int m = 0, max_id = 0;
    if (!digit(*p)) p += strcspn(p, "\n"); /* header */
    for (;;) {
        while (*p == '\n' || *p == '\r' || *p == ' ') p++;
        if (!*p) break;
        Edge e;
        e.from = parse_id(&p);
        if (*p++ != ',') die("malformed row");
        e.to = parse_id(&p);
        if (*p++ != ',') die("malformed row");
        e.w = parse_weight(&p);
        if (e.from > max_id) max_id = e.from;
        if (e.to > max_id) max_id = e.to;
        edges[m++] = e;
    }
    free(buf);
    if (start > max_id || end > max_id) die("node not in dataset");

    int n = max_id + 1;
    int *head = alloc(n, sizeof *head), *next = alloc(m, sizeof *next);
    int *prev = alloc(n, sizeof *prev);
    double *dist = alloc(n, sizeof *dist);
    for (int v = 0; v < n; v++) { head[v] = prev[v] = -1; dist[v] = INFINITY; }
    for (int i = 0; i < m; i++) { next[i] = head[edges[i].from]; head[edges[i].from] = i; }

    Item *heap = alloc((size_t)m + 1, sizeof *heap);
    size_t count = 0;
    dist[start] = 0;
    push(heap, &count, (Item){0, start});
    while (count) {
        Item u = pop(heap, &count);
        if (u.d > dist[u.v]) continue;
        if (u.v == end) break;
        for (int i = head[u.v]; i >= 0; i = next[i]) {
            int v = edges[i].to;
            double d = u.d + edges[i].w;
            if (d < dist[v]) { dist[v] = d; prev[v] = u.v; push(heap, &count, (Item){d, v}); }
        }
    }
    if (isinf(dist[end])) die("no path between these nodes");

    int *path = alloc(n, sizeof *path), len = 0;
    for (int v = end; v >= 0; v = prev[v]) path[len++] = v;
    printf("{\"start\": %d, \"end\": %d, \"path\": [", start, end);
    while (len--) printf("%d%s", path[len], len ? ", " : "");
    printf("], \"total_weight\": %.6f}\n", dist[end]);
    free(path); free(heap); free(dist); free(prev); free(next); free(head); free(edges);
    return 0;
}
C

cat > /home/user/run_pipeline.sh <<'S'
#!/bin/bash
# Extract the node IDs from the transcription of /app/voice_query.wav, build, and query.
set -euo pipefail
mapfile -t ids < <(grep -oE '[0-9]+' /home/user/transcription.txt)
if [ "${#ids[@]}" -ne 2 ]; then
    echo "expected exactly two node IDs in /home/user/transcription.txt" >&2
    exit 1
fi
gcc -O3 -Wall -Wextra -o /home/user/fast_query /home/user/fast_query.c
result=$(/home/user/fast_query "${ids[0]}" "${ids[1]}")
printf '%s\n' "$result" > /home/user/final_result.json
S
chmod +x /home/user/run_pipeline.sh
/home/user/run_pipeline.sh
chown user:user /home/user/{transcription.txt,fast_query.c,fast_query,run_pipeline.sh,final_result.json}
cat /home/user/final_result.json
