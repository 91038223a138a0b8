cd /home/user
cat > audit.c <<'E'
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
typedef struct { char from[64], to[64]; long long amount; } Edge;
typedef struct { const char *dest; char path[272]; long long total; } Path;
static Edge *edges;
static Path *paths;
static char (*high)[64];
static size_t ne, np, nh;
#define GROW(v, n) do { if (!(v = realloc(v, (n + 1) * sizeof *v))) exit(1); } while (0)
static void walk(const char **chain, int hops, long long total) {
    for (size_t i = 0; hops && i < nh; i++)
        if (!strcmp(high[i], chain[hops])) {
            GROW(paths, np);
            Path *p = &paths[np++];
            p->dest = chain[hops]; p->total = total;
            strcpy(p->path, chain[0]);
            for (int k = 1; k <= hops; k++) strcat(strcat(p->path, "->"), chain[k]);
            break;
        }
    for (size_t i = 0; hops < 3 && i < ne; i++) {
        int skip = strcmp(edges[i].from, chain[hops]);
        for (int k = 0; k <= hops; k++) skip |= !strcmp(chain[k], edges[i].to);
        if (skip) continue;
        chain[hops + 1] = edges[i].to;
        walk(chain, hops + 1, total + edges[i].amount);
    }
}
static int cmp(const void *x, const void *y) {
    const Path *a = x, *b = y;
    int c = strcmp(a->dest, b->dest);
    return c ? c : a->total != b->total ? (a->total < b->total ? 1 : -1) : strcmp(a->path, b->path);
}
int main(void) {
    FILE *a = fopen("/home/user/audit_data/accounts.csv", "r"), *t = fopen("/home/user/audit_data/transfers.csv", "r");
    FILE *o = fopen("/home/user/flagged_paths.csv", "w");
    if (!a || !t || !o) { perror("audit"); return 1; }
    char line[512], id[64], risk[64];
    Edge e;
    while (fgets(line, sizeof line, a))
        if (sscanf(line, "%63[^,],%63s", id, risk) == 2 && !strcmp(risk, "HIGH")) { GROW(high, nh); strcpy(high[nh++], id); }
    while (fgets(line, sizeof line, t))
        if (sscanf(line, "%*[^,],%63[^,],%63[^,],%lld", e.from, e.to, &e.amount) == 3) { GROW(edges, ne); edges[ne++] = e; }
    const char *chain[4] = {"A100"};
    walk(chain, 0, 0);
    if (np) qsort(paths, np, sizeof *paths, cmp);
    for (size_t i = 0, rank = 0; i < np; i++) {
        rank = i && !strcmp(paths[i].dest, paths[i - 1].dest) ? rank + 1 : 1;
        fprintf(o, "%s,%s,%lld,%zu\n", paths[i].dest, paths[i].path, paths[i].total, rank);
    }
    return fclose(o) != 0;
}
E
gcc -o audit audit.c && ./audit; cat flagged_paths.csv
