cd /home/user
cat > matcher.c <<'E'
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
typedef struct { long id; double x, y, z; } P;
static int cmp(const void *a, const void *b) {
    long x = ((const P *)a)->id, y = ((const P *)b)->id;
    return (x > y) - (x < y);
}
static P *load(const char *path, size_t *n) {
    FILE *f = fopen(path, "r");
    if (!f) { perror(path); exit(1); }
    char line[512];
    P p, *v = NULL;
    for (*n = 0; fgets(line, sizeof line, f);)
        if (sscanf(line, "%ld,%lf,%lf,%lf", &p.id, &p.x, &p.y, &p.z) == 4) {
            if (!(v = realloc(v, (*n + 1) * sizeof p))) exit(1);
            v[(*n)++] = p;
        }
    fclose(f);
    if (v) qsort(v, *n, sizeof p, cmp);
    return v;
}
int main(void) {
    size_t n, m;
    P *a = load("/home/user/sensors_A.csv", &n), *b = load("/home/user/sensors_B.csv", &m);
    FILE *o = fopen("/home/user/matches.csv", "w");
    if (!o) { perror("matches.csv"); return 1; }
    fputs("id_A,id_B,distance\n", o);
    for (size_t i = 0; m && i < n; i++) {
        double best = INFINITY;
        long id = 0;
        for (size_t j = 0; j < m; j++) {
            double d = sqrt(pow(a[i].x - b[j].x, 2) + pow(a[i].y - b[j].y, 2) + pow(a[i].z - b[j].z, 2));
            if (d < best) { best = d; id = b[j].id; }
        }
        fprintf(o, "%ld,%ld,%.4f\n", a[i].id, id, best);
    }
    return fclose(o) != 0;
}
E
printf '#!/bin/bash\nset -e\ngcc /home/user/matcher.c -o /home/user/matcher -lm\n/home/user/matcher\n' > pipeline.sh; chmod +x pipeline.sh; ./pipeline.sh; head -3 matches.csv
