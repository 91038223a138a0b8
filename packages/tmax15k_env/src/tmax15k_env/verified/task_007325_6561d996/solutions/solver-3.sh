cd /home/user
cat > process.c <<'E'
#define _GNU_SOURCE
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <ctype.h>
int main(void) {
    char *l = NULL; size_t cap = 0; long n = 0;
    puts("user_id|masked_email|type|norm_score|tokens");
    if (getline(&l, &cap, stdin) < 0) return 0;
    while (getline(&l, &cap, stdin) >= 0) {
        l[strcspn(l, "\r\n")] = 0;
        if (!*l) continue;
        char *p = l, *f[6];
        for (int i = 0; i < 6; i++) f[i] = p ? strsep(&p, "|") : "";
        int at = strcspn(f[1], "@");
        for (int k = 0; k < 2; k++) {
            if (!*f[2 + k]) continue;
            for (char *c = f[4 + k]; *c; c++) *c = *c == ' ' ? '_' : tolower((unsigned char)*c);
            printf("%s|%.*s***%s|%c|%.2f|%s\n", f[0], at < 2 ? at : 2, f[1], f[1] + at, 'A' + k, atof(f[2 + k]) / 100, f[4 + k]);
        }
        fprintf(stderr, "LOG: Processed line %ld\n", ++n);
    }
    free(l);
    return 0;
}
E
gcc process.c -o process && ./process <data.txt >processed.txt 2>process.log; cat processed.txt process.log
