cd /home/user
cat > analyze_backup.c <<'E'
#include <stdio.h>
#include <stdlib.h>
typedef struct { long id, deg; } Node;
static int cmp(const void *a, const void *b) {
    long x = ((const Node *)a)->id, y = ((const Node *)b)->id;
    return (x > y) - (x < y);
}
int main(void) {
    FILE *f = fopen("/home/user/backup_nodes.csv", "r"), *g = fopen("/home/user/backup_edges.csv", "r");
    if (!f || !g) { perror("input"); return 1; }
    char line[4096];
    Node *v = NULL, k[2];
    size_t n = 0, cap = 0, best = 0;
    long id;
    while (fgets(line, sizeof line, f)) {
        if (sscanf(line, "%ld", &id) != 1) continue;
        if (n == cap && !(v = realloc(v, (cap = cap * 2 + 64) * sizeof *v))) return 1;
        v[n++] = (Node){id, 0};
    }
    if (!n) return 1;
    qsort(v, n, sizeof *v, cmp);
    while (fgets(line, sizeof line, g))
        if (sscanf(line, "%ld,%ld", &k[0].id, &k[1].id) == 2)
            for (int i = 0; i < 2; i++) {
                Node *p = bsearch(&k[i], v, n, sizeof *v, cmp);
                if (p) p->deg++;
            }
    for (size_t i = 1; i < n; i++) if (v[i].deg > v[best].deg) best = i;
    FILE *o = fopen("/home/user/critical_node.txt", "w");
    if (!o) { perror("output"); return 1; }
    fprintf(o, "%ld,%ld\n", v[best].id, v[best].deg);
    return fclose(o) != 0;
}
E
gcc -o analyze_backup analyze_backup.c && ./analyze_backup
cat > validation_query.cypher <<'E'
MATCH (n)
OPTIONAL MATCH (n)-[r]-()
RETURN n.id AS id, count(r) AS total_degree
ORDER BY total_degree DESC, id ASC
LIMIT 1;
E
cat critical_node.txt
