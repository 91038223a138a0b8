cd /home/user
cat > process.c <<'E'
#define _GNU_SOURCE
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
typedef struct { char *id; double v[5]; } Exp;
static FILE *must_open(const char *p, const char *m) {
    FILE *f = fopen(p, m);
    if (!f) { perror(p); exit(1); }
    return f;
}
int main(void) {
    char line[4096], **t = NULL;
    int nt = 0, n = 0;
    Exp *e = NULL;
    FILE *f = must_open("/home/user/data/metadata.csv", "r");
    while (fgets(line, sizeof line, f)) {
        line[strcspn(line, "\r\n")] = 0;
        char *p = line, *id = strsep(&p, ",");
        if (p && !strcmp(p, "Target")) { t = realloc(t, (nt + 1) * sizeof *t); t[nt++] = strdup(id); }
    }
    fclose(f);
    f = must_open("/home/user/data/series.csv", "r");
    while (fgets(line, sizeof line, f)) {
        line[strcspn(line, "\r\n")] = 0;
        char *p = line, *id = strsep(&p, ",");
        int i = 0, count = 0;
        while (i < nt && strcmp(t[i], id)) i++;
        if (i == nt) continue;
        Exp x = { strdup(id), {0} };
        double sum = 0;
        for (i = 0; i < 5; i++) {
            char *s = strsep(&p, ",");
            if (s && *s) { sum += x.v[i] = fmin(100, fmax(0, atof(s))); count++; }
            else x.v[i] = NAN;
        }
        for (i = 0; i < 5; i++) if (isnan(x.v[i])) x.v[i] = sum / count;
        e = realloc(e, (n + 1) * sizeof *e);
        e[n++] = x;
    }
    fclose(f);
    double best = INFINITY;
    char *a = NULL, *b = NULL;
    for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) {
        if (strcmp(e[i].id, e[j].id) >= 0) continue;
        double d = 0;
        for (int k = 0; k < 5; k++) d += pow(e[i].v[k] - e[j].v[k], 2);
        if (d < best) { best = d; a = e[i].id; b = e[j].id; }
    }
    if (!a) { fputs("Fewer than two target experiments.\n", stderr); return 1; }
    f = must_open("/home/user/closest_pair.txt", "w");
    fprintf(f, "%s,%s,%.4f\n", a, b, sqrt(best));
    return fclose(f) != 0;
}
E
gcc process.c -o process -lm && ./process; cat closest_pair.txt
