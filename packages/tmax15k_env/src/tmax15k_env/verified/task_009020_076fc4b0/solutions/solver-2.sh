cd /home/user
cat > analyze.c <<'E'
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
int main(void) {
    FILE *f = fopen("/home/user/input.fasta", "r");
    if (!f) return 1;
    char *l = NULL, *s = NULL; size_t cap = 0; long n = 0, top = -1, best = 0, hits = 0;
    while (getline(&l, &cap, f) > 0) if (l[0] != '>') {
        size_t k = strcspn(l, "\r\n");
        s = realloc(s, n + k + 1); memcpy(s + n, l, k); n += k;
    }
    long c = n / 5, h = c / 2;
    for (int i = 0; i < 5; i++) {
        long g = 0;
        for (long j = i * c; j < (i + 1) * c; j++) g += s[j] == 'G' || s[j] == 'C';
        if (g > top) top = g, best = i;
    }
    for (long j = 0; j + 3 <= c; j++)
        if (j + 3 <= h || j >= h) hits += !memcmp(s + best * c + j, "CGT", 3);
    f = fopen("/home/user/results.txt", "w");
    fprintf(f, "%ld\n%ld\n", best, hits);
    return fclose(f);
}
E
gcc -o analyze analyze.c && ./analyze; cat results.txt
