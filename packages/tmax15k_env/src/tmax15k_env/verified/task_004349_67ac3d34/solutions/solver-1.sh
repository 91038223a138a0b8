cd /home/user
cat > process.c <<'E'
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct { char id[64]; double v[5]; int found; } Exp;

static int cmp(const void *a, const void *b) { return strcmp(((const Exp *)a)->id, ((const Exp *)b)->id); }

int main(void) {
    char line[1024], category[64];
    Exp *e = NULL, key = {0};
    int n = 0, bi = -1, bj = -1;
    FILE *f = fopen("/home/user/data/metadata.csv", "r");
    if (!f) return 1;
    while (fgets(line, sizeof line, f))
        if (sscanf(line, "%63[^,],%63[^\r\n]", key.id, category) == 2 && !strcmp(category, "Target")) {
            if (!(e = realloc(e, (n + 1) * sizeof *e))) return 1;
            e[n++] = key;
        }
    fclose(f);
    if (n < 2 || !(f = fopen("/home/user/data/series.csv", "r"))) return 1;
    qsort(e, n, sizeof *e, cmp);
    while (fgets(line, sizeof line, f)) {
        char *rest = line;
        snprintf(key.id, sizeof key.id, "%s", strsep(&rest, ","));
        Exp *p = bsearch(&key, e, n, sizeof *e, cmp);
        if (!p) continue;
        double sum = 0, v;
        int count = 0;
        for (int k = 0; k < 5; k++) {
            char *field = strsep(&rest, ",");
            p->v[k] = NAN;
            if (field && sscanf(field, "%lf", &v) == 1) { sum += p->v[k] = fmin(100, fmax(0, v)); count++; }
        }
        for (int k = 0; k < 5; k++) if (isnan(p->v[k])) p->v[k] = sum / count;
        p->found = 1;
    }
    fclose(f);
    double best = INFINITY;
    for (int i = 0; i < n; i++)
        for (int j = i + 1; j < n; j++) {
            if (!e[i].found || !e[j].found) continue;
            double d = 0;
            for (int k = 0; k < 5; k++) d += pow(e[i].v[k] - e[j].v[k], 2);
            if (d < best) { best = d; bi = i; bj = j; }
        }
    if (bi < 0 || !(f = fopen("/home/user/closest_pair.txt", "w"))) return 1;
    fprintf(f, "%s,%s,%.4f\n", e[bi].id, e[bj].id, sqrt(best));
    free(e);
    return fclose(f) != 0;
}
E
gcc -o process process.c -lm && ./process; head -12 closest_pair.txt data/*
