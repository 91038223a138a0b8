cd /home/user
cat > evaluate_knn.c <<'E'
#include <stdio.h>
#include <stdlib.h>
#include <math.h>
#define N 100
double X[N+1][3], d[N+1]; int Y[N+1];
int cmp(const void *a, const void *b) {
    int i = *(const int *)a, j = *(const int *)b;
    return d[i] < d[j] ? -1 : d[i] > d[j] ? 1 : i - j;
}
int main(void) {
    char l[512]; int id, y, ok[8] = {0}, best = 1; double a, b, c;
    FILE *f = fopen("/home/user/features.csv", "r"), *g = fopen("/home/user/labels.csv", "r");
    if (!f || !g) return 1;
    while (fgets(l, sizeof l, f))
        if (sscanf(l, "%d,%lf,%lf,%lf", &id, &a, &b, &c) == 4 && id >= 1 && id <= N) { X[id][0] = a; X[id][1] = b; X[id][2] = c; }
    while (fgets(l, sizeof l, g))
        if (sscanf(l, "%d,%d", &id, &y) == 2 && id >= 1 && id <= N) Y[id] = y;
    for (int i = 1; i <= N; i++) {
        int o[N], n = 0, votes = 0;
        for (int j = 1; j <= N; j++) if (j != i) {
            double s = 0;
            for (int t = 0; t < 3; t++) s += pow(X[i][t] - X[j][t], 2);
            d[j] = sqrt(s); o[n++] = j;
        }
        qsort(o, n, sizeof *o, cmp);
        for (int k = 1; k <= 7; k++) { votes += Y[o[k-1]]; ok[k] += (2 * votes > k) == Y[i]; }
    }
    for (int k = 3; k <= 7; k += 2) if (ok[k] > ok[best]) best = k;
    f = fopen("/home/user/best_model.txt", "w");
    fprintf(f, "Best k: %d, Accuracy: %.2f%%\n", best, 100.0 * ok[best] / N);
    return fclose(f);
}
E
gcc -o evaluate_knn evaluate_knn.c -lm && ./evaluate_knn; cat best_model.txt
