cd /home/user
cat > audit.c <<'E'
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct { char from[64], to[64]; long long amount; } Edge;
typedef struct { const char *dest; char text[272]; long long total; } Path;
static Edge *edges;
static Path *paths;
static char (*high)[64];
static int ne, np, nh;
static const char *chain[4] = {"A100"};

static void *need(void *p) {
    if (!p) { perror("audit"); exit(1); }
    return p;
}

static void walk(int hops, long long total) {
    for (int h = 0; hops && h < nh; h++)
        if (!strcmp(high[h], chain[hops])) {
            paths = need(realloc(paths, (np + 1) * sizeof *paths));
            paths[np] = (Path){chain[hops], "A100", total};
            for (int k = 1; k <= hops; k++) strcat(strcat(paths[np].text, "->"), chain[k]);
            np++;
            break;
        }
    for (int e = 0; hops < 3 && e < ne; e++) {
        int ok = !strcmp(edges[e].from, chain[hops]);
        for (int k = 0; ok && k <= hops; k++) ok = strcmp(chain[k], edges[e].to);
        if (ok) { chain[hops + 1] = edges[e].to; walk(hops + 1, total + edges[e].amount); }
    }
}

static int cmp(const void *x, const void *y) {
    const Path *a = x, *b = y;
    int c = strcmp(a->dest, b->dest);
    return c ? c : a->total != b->total ? (a->total < b->total ? 1 : -1) : strcmp(a->text, b->text);
}

int main(void) {
    char line[512], id[64], risk[64];
    FILE *f = need(fopen("/home/user/audit_data/accounts.csv", "r"));
    while (fgets(line, sizeof line, f))
        if (sscanf(line, "%63[^,],%63s", id, risk) == 2 && !strcmp(risk, "HIGH")) {
            high = need(realloc(high, (nh + 1) * sizeof *high));
            strcpy(high[nh++], id);
        }
    fclose(f);
    f = need(fopen("/home/user/audit_data/transfers.csv", "r"));
    for (Edge e; fgets(line, sizeof line, f);)
        if (sscanf(line, "%*[^,],%63[^,],%63[^,],%lld", e.from, e.to, &e.amount) == 3) {
            edges = need(realloc(edges, (ne + 1) * sizeof *edges));
            edges[ne++] = e;
        }
    fclose(f);
    walk(0, 0);
    qsort(paths, np, sizeof *paths, cmp);
    f = need(fopen("/home/user/flagged_paths.csv", "w"));
    for (int i = 0, rank = 0; i < np; i++) {
        rank = i && !strcmp(paths[i].dest, paths[i - 1].dest) ? rank + 1 : 1;
        fprintf(f, "%s,%s,%lld,%d\n", paths[i].dest, paths[i].text, paths[i].total, rank);
    }
    return fclose(f) != 0;
}
E
gcc -o audit audit.c && ./audit; cat flagged_paths.csv
