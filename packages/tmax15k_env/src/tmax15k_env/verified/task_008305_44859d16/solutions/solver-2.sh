set -e
cd /home/user
cat > detect_deadlocks.c <<'X'
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
typedef struct { long tx; char res[64], state[16]; int node; } Lock;
typedef struct { int to, next; } Edge;
static Edge *edges;
static int *head;
static char *seen;
static int cmp(const void *a, const void *b) {
    long x = ((const Lock *)a)->tx, y = ((const Lock *)b)->tx;
    return (x > y) - (x < y);
}
static void visit(int v) {
    for (int e = head[v]; e; e = edges[e].next)
        if (!seen[edges[e].to]) { seen[edges[e].to] = 1; visit(edges[e].to); }
}
int main(void) {
    FILE *in = fopen("/home/user/locks.csv", "r"), *out = fopen("/home/user/deadlocks.log", "w");
    if (!in || !out) return 1;
    Lock *l = NULL, r;
    int n = 0, m = 0;
    char line[256];
    while (fgets(line, sizeof line, in))
        if (sscanf(line, "%ld,%63[^,],%15s", &r.tx, r.res, r.state) == 3) { l = realloc(l, (n + 1) * sizeof *l); l[n++] = r; }
    qsort(l, n, sizeof *l, cmp);
    for (int i = 0; i < n; i++) l[i].node = i && l[i].tx == l[i - 1].tx ? l[i - 1].node : i;
    head = calloc(n + 1, sizeof *head);
    seen = malloc(n + 1);
    for (int i = 0; i < n; i++) if (!strcmp(l[i].state, "WAITING"))
        for (int j = 0; j < n; j++) if (!strcmp(l[j].state, "HELD") && !strcmp(l[i].res, l[j].res)) {
            edges = realloc(edges, (++m + 1) * sizeof *edges);
            edges[m] = (Edge){l[j].node, head[l[i].node]};
            head[l[i].node] = m;
        }
    for (int i = 0; i < n; i++) if (l[i].node == i) {
        memset(seen, 0, n);
        visit(i);
        if (seen[i]) fprintf(out, "%ld\n", l[i].tx);
    }
    return fclose(out);
}
X
gcc -O2 -o detect detect_deadlocks.c; ./detect; cat deadlocks.log
