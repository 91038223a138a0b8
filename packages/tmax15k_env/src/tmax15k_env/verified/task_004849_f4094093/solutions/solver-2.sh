cd /home/user/src
cat > extractor.c <<'E'
#define _POSIX_C_SOURCE 200809L
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(int argc, char **argv) {
    FILE *in = argc > 1 ? fopen(argv[1], "r") : stdin;
    if (!in) { perror(argv[1]); return 1; }
    char *line = NULL;
    size_t cap = 0;
    while (getline(&line, &cap, in) > 0) {
        line[strcspn(line, "\r\n")] = 0;
        char *id = strchr(line, '\t');
        if (!id) continue;
        *id++ = 0;
        char *p = strchr(id, '\t');
        if (!p) continue;
        *p++ = 0;
        int words = 0, inside = 0;
        for (; p[0] && p[1]; p += 2) {
            char hex[3] = {p[0], p[1], 0};
            long c = strtol(hex, NULL, 16);
            int alpha = (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z');
            words += alpha && !inside;
            inside = alpha;
        }
        printf("%s,%s,%d\n", line, id, words);
    }
    free(line);
    fclose(in);
    return 0;
}
E
printf '.PHONY: all run\nall: extractor\n\nextractor: extractor.c\n\tgcc -O2 -Wall -o $@ $<\n\nrun: extractor\n\tmkdir -p /home/user/output\n\t./extractor < /home/user/data/raw_logs.tsv > /home/user/output/features.csv\n' > Makefile
make && make run; cat ../output/features.csv
