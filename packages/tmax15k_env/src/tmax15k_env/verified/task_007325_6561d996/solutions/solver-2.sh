cd /home/user
cat > process.c <<'E'
#define _GNU_SOURCE
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
int main(void) {
    char *line = NULL;
    size_t cap = 0;
    int n = 0;
    puts("user_id|masked_email|type|norm_score|tokens");
    if (getline(&line, &cap, stdin) < 0) return 0;
    while (getline(&line, &cap, stdin) >= 0) {
        line[strcspn(line, "\r\n")] = 0;
        if (!*line) continue;
        char *p = line, *f[6];
        for (int i = 0; i < 6; i++) f[i] = p ? strsep(&p, "|") : "";
        int at = strcspn(f[1], "@");
        for (int k = 0; k < 2; k++) {
            if (!*f[2 + k]) continue;
            printf("%s|%.*s***%s|%c|%.2f|", f[0], at < 2 ? at : 2, f[1], f[1] + at, 'A' + k, atof(f[2 + k]) / 100);
            for (char *c = f[4 + k]; *c; c++) putchar(*c == ' ' ? '_' : tolower((unsigned char)*c));
            putchar('\n');
        }
        fprintf(stderr, "LOG: Processed line %d\n", ++n);
    }
    free(line);
    return 0;
}
E
gcc -o process process.c && ./process < data.txt > processed.txt 2> process.log; head data.txt processed.txt process.log
