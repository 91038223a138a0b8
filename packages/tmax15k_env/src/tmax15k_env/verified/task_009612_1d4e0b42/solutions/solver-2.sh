cd /home/user
cat > matcher.c <<'E'
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
typedef struct { int id; double x, y, z; } Sensor;
static int by_id(const void *a, const void *b) {
    int i = ((const Sensor *)a)->id, j = ((const Sensor *)b)->id;
    return (i > j) - (i < j);
}
static Sensor *load(const char *path, int *n) {
    FILE *f = fopen(path, "r");
    if (!f) { perror(path); exit(1); }
    Sensor *v = NULL, s;
    char line[512];
    while (fgets(line, sizeof line, f))
        if (sscanf(line, "%d,%lf,%lf,%lf", &s.id, &s.x, &s.y, &s.z) == 4) {
            if (!(v = realloc(v, (*n + 1) * sizeof s))) exit(1);
            v[(*n)++] = s;
        }
    fclose(f);
    return v;
}
int main(void) {
    int n = 0, m = 0;
    Sensor *a = load("/home/user/sensors_A.csv", &n), *b = load("/home/user/sensors_B.csv", &m);
    qsort(a, n, sizeof *a, by_id);
    FILE *out = fopen("/home/user/matches.csv", "w");
    if (!out) return 1;
    fputs("id_A,id_B,distance\n", out);
    for (int i = 0; i < n && m; i++) {
        double best = INFINITY;
        int id = 0;
        for (int j = 0; j < m; j++) {
            double d = hypot(hypot(a[i].x - b[j].x, a[i].y - b[j].y), a[i].z - b[j].z);
            if (d < best) best = d, id = b[j].id;
        }
        fprintf(out, "%d,%d,%.4f\n", a[i].id, id, best);
    }
    return fclose(out);
}
E
printf '#!/bin/bash\nset -e\ngcc /home/user/matcher.c -o /home/user/matcher -lm\n/home/user/matcher\n' > pipeline.sh
chmod +x pipeline.sh; ./pipeline.sh; head -4 matches.csv
