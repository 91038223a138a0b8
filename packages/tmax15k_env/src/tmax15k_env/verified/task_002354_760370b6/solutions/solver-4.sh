cd /home/user
cat > pipeline.c <<'E'
#define _GNU_SOURCE
#include <ctype.h>
#include <regex.h>
#include <search.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct { char *id; long long last; } User;
static regex_t card;
static int cmp(const void *a, const void *b) { return strcmp(((const User *)a)->id, ((const User *)b)->id); }

static int prohibited(const char *m) {
    if (strcasestr(m, "union select") || !regexec(&card, m, 0, NULL, 0)) return 1;
    /* A Cyrillic small o next to a Latin letter is a homoglyph. */
    for (const char *p = m; (p = strstr(p, "\xd0\xbe")); p += 2)
        if ((p > m && isalpha((unsigned char)p[-1])) || isalpha((unsigned char)p[2])) return 1;
    return 0;
}

int main(int argc, char **argv) {
    if (argc != 3) { fprintf(stderr, "usage: %s input.csv output.csv\n", argv[0]); return 2; }
    FILE *in = fopen(argv[1], "r"), *out = in ? fopen(argv[2], "w") : NULL;
    if (!out) { perror("fopen"); return 1; }
    if (regcomp(&card, "(^|[^a-zA-Z0-9_])[0-9]{4}([- ]?[0-9]{4}){3}([^a-zA-Z0-9_]|$)", REG_EXTENDED | REG_NOSUB)) return 1;
    char *line = NULL; size_t cap = 0; void *root = NULL;
    while (getline(&line, &cap, in) > 0) {
        line[strcspn(line, "\r\n")] = 0;
        char *id = strchr(line, ','), *msg = id ? strchr(id + 1, ',') : NULL;
        if (!msg) continue;
        *id++ = 0; *msg++ = 0;
        if (prohibited(msg)) continue;
        User key = {id, atoll(line)}, **found = tfind(&key, &root, cmp);
        if (found) {
            for (long long t = (*found)->last + 1; t < key.last; t++) fprintf(out, "%lld,%s,[GAP]\n", t, id);
            (*found)->last = key.last;
        } else {
            User *u = malloc(sizeof *u);
            u->id = strdup(id); u->last = key.last;
            tsearch(u, &root, cmp);
        }
        fprintf(out, "%s,%s,%s\n", line, id, msg);
    }
    return fclose(out) != 0;
}
E
gcc -O2 -o pipeline pipeline.c && ./pipeline train/sample.csv /tmp/o.csv; cat /tmp/o.csv
