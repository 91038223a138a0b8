cd /home/user
cat > analyze_backup.c <<'E'
#include <stdio.h>
#include <stdlib.h>

typedef struct { long long id, degree; } Node;

static int cmp(const void *a, const void *b) {
    long long x = ((const Node *)a)->id, y = ((const Node *)b)->id;
    return (x > y) - (x < y);
}

static FILE *must_open(const char *path, const char *mode) {
    FILE *f = fopen(path, mode);
    if (!f) { perror(path); exit(1); }
    return f;
}

int main(void) {
    char line[8192];
    Node *nodes = NULL;
    size_t n = 0, cap = 0, best = 0;
    long long id[2];
    FILE *f = must_open("/home/user/backup_nodes.csv", "r");
    while (fgets(line, sizeof line, f)) {
        if (sscanf(line, "%lld", id) != 1) continue;
        if (n == cap && !(nodes = realloc(nodes, (cap = cap * 2 + 64) * sizeof *nodes))) return 1;
        nodes[n++] = (Node){id[0], 0};
    }
    fclose(f);
    if (!n) { fputs("The backup has no nodes.\n", stderr); return 1; }
    qsort(nodes, n, sizeof *nodes, cmp);
    f = must_open("/home/user/backup_edges.csv", "r");
    while (fgets(line, sizeof line, f)) {
        if (sscanf(line, "%lld,%lld", id, id + 1) != 2) continue;
        for (int k = 0; k < 2; k++) {
            Node key = {id[k], 0}, *p = bsearch(&key, nodes, n, sizeof *nodes, cmp);
            if (p) p->degree++;
        }
    }
    fclose(f);
    for (size_t i = 1; i < n; i++)
        if (nodes[i].degree > nodes[best].degree) best = i;
    f = must_open("/home/user/critical_node.txt", "w");
    fprintf(f, "%lld,%lld\n", nodes[best].id, nodes[best].degree);
    free(nodes);
    return fclose(f) != 0;
}
E
gcc -O2 -o analyze_backup analyze_backup.c && ./analyze_backup
cat > validation_query.cypher <<'E'
MATCH (n)
OPTIONAL MATCH (n)-[r]-()
RETURN n.id AS id, count(r) AS total_degree
ORDER BY total_degree DESC, id ASC
LIMIT 1;
E
cat critical_node.txt
