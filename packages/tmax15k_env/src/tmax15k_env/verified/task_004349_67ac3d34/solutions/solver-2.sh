cd /home/user
cat > process.c <<'EOF'
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct { char id[64]; double v[5]; int found; } Exp;
static int by_id(const void *a, const void *b) { return strcmp(((const Exp *)a)->id, ((const Exp *)b)->id); }

int main(void) {
    FILE *meta = fopen("/home/user/data/metadata.csv", "r"), *series = fopen("/home/user/data/series.csv", "r");
    if (!meta || !series) return 1;
    char line[1024], category[64];
    Exp *e = NULL, key = {0};
    int n = 0;
    while (fgets(line, sizeof line, meta))
        if (sscanf(line, "%63[^,],%63[^\r\n]", key.id, category) == 2 && !strcmp(category, "Target")) {
            if (!(e = realloc(e, (n + 1) * sizeof *e))) return 1;
            e[n++] = key;
        }
    qsort(e, n, sizeof *e, by_id);
    while (fgets(line, sizeof line, series)) {
        char *rest = line, *end;
        snprintf(key.id, sizeof key.id, "%s", strsep(&rest, ","));
        Exp *p = bsearch(&key, e, n, sizeof *e, by_id);
        if (!p) continue;
        double sum = 0;
        for (int k = 0; k < 5; k++) {
            char *field = rest ? strsep(&rest, ",") : "";
            double v = strtod(field, &end);
            p->v[k] = end == field ? NAN : fmin(100, fmax(0, v));
            if (end != field) { sum += p->v[k]; p->found++; }
        }
        for (int k = 0; k < 5; k++) if (isnan(p->v[k])) p->v[k] = sum / p->found;
    }
    int a = -1, b = -1;
    double best = INFINITY;
    for (int i = 0; i < n; i++)
        for (int j = i + 1; j < n; j++) {
            if (!e[i].found || !e[j].found) continue;
            double d = 0;
            for (int k = 0; k < 5; k++) d += pow(e[i].v[k] - e[j].v[k], 2);
            if (d < best) { best = d; a = i; b = j; }
        }
    FILE *out = fopen("/home/user/closest_pair.txt", "w");
    if (a < 0 || !out) return 1;
    fprintf(out, "%s,%s,%.4f\n", e[a].id, e[b].id, sqrt(best));
    return fclose(out);
}
EOF
gcc -o process process.c -lm && ./process; cat closest_pair.txt
