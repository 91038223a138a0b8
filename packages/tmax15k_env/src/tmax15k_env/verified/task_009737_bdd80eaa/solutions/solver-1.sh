cd /home/user
cat > build_paths.c <<'E'
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
typedef struct { int id, parent; char name[260]; } Node;
static Node nodes[1000];
static int n;
static int cmp(const void *a, const void *b) {
    int x = ((const Node *)a)->id, y = ((const Node *)b)->id;
    return (x > y) - (x < y);
}
static void str(FILE *o, const char *s) {
    fputc('"', o);
    for (; *s; s++) {
        if (*s == '"' || *s == '\\') fprintf(o, "\\%c", *s);
        else if ((unsigned char)*s < 32) fprintf(o, "\\u%04x", *s);
        else fputc(*s, o);
    }
    fputc('"', o);
}
static void path(FILE *o, const Node *x, int depth) {
    if (x->parent && depth < n)
        for (int i = 0; i < n; i++)
            if (nodes[i].id == x->parent) { path(o, &nodes[i], depth + 1); fputs(", ", o); break; }
    str(o, x->name);
}
int main(void) {
    char line[512];
    FILE *f = fopen("/home/user/input_graph.csv", "r");
    if (!f) { perror("input"); return 1; }
    while (n < 1000 && fgets(line, sizeof line, f))
        if (sscanf(line, "%d,%d,%259[^\r\n]", &nodes[n].id, &nodes[n].parent, nodes[n].name) == 3) n++;
    fclose(f);
    qsort(nodes, n, sizeof *nodes, cmp);
    FILE *o = fopen("/home/user/output_docs.jsonl", "w");
    if (!o) { perror("output"); return 1; }
    for (int i = 0; i < n; i++) {
        fprintf(o, "{\"id\": %d, \"name\": ", nodes[i].id);
        str(o, nodes[i].name);
        fputs(", \"path\": [", o);
        path(o, &nodes[i], 0);
        fputs("]}\n", o);
    }
    return fclose(o) != 0;
}
E
gcc -o build_paths build_paths.c && ./build_paths; cat output_docs.jsonl
