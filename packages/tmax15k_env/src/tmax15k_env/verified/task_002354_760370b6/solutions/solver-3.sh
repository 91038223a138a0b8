cd /home/user
cat >pipeline.c <<'P'
#define _GNU_SOURCE
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
typedef struct User { char *id; long long last; struct User *next; } User;
static User *table[1 << 18];
static int word(unsigned char c) { return isalnum(c) || c == '_'; }
static int card(const unsigned char *p) {
    for (int g = 0; g < 4; g++) {
        for (int k = 0; k < 4; k++, p++) if (!isdigit(*p)) return 0;
        if (g < 3 && (*p == '-' || *p == ' ')) p++;
    }
    return !word(*p);
}
static int prohibited(const char *m) {
    const unsigned char *s = (const unsigned char *)m;
    if (strcasestr(m, "union select")) return 1;
    for (size_t i = 0; s[i]; i++) {
        if ((!i || !word(s[i-1])) && card(s + i)) return 1;
        if (s[i] == 0xd0 && s[i+1] == 0xbe && ((i && isalpha(s[i-1])) || isalpha(s[i+2]))) return 1;
    }
    return 0;
}
int main(int argc, char **argv) {
    if (argc != 3) { fprintf(stderr, "usage: %s input.csv output.csv\n", argv[0]); return 2; }
    FILE *in = fopen(argv[1], "r");
    if (!in) { perror(argv[1]); return 1; }
    FILE *out = fopen(argv[2], "w");
    if (!out) { perror(argv[2]); return 1; }
    char *line = NULL; size_t cap = 0; ssize_t n;
    while ((n = getline(&line, &cap, in)) > 0) {
        while (n && (line[n-1] == '\n' || line[n-1] == '\r')) line[--n] = 0;
        char *id = strchr(line, ','), *msg;
        if (!id || !(msg = strchr(id + 1, ','))) continue;
        *id++ = 0; *msg++ = 0;
        if (prohibited(msg)) continue;
        long long ts = atoll(line);
        unsigned h = 5381;
        for (char *p = id; *p; p++) h = h * 33 + (unsigned char)*p;
        h &= (1 << 18) - 1;
        User *u = table[h];
        while (u && strcmp(u->id, id)) u = u->next;
        if (!u) {
            if (!(u = malloc(sizeof *u))) return 1;
            *u = (User){strdup(id), ts, table[h]};
            table[h] = u;
        }
        for (long long t = u->last + 1; t < ts; t++) fprintf(out, "%lld,%s,[GAP]\n", t, id);
        if (ts > u->last) u->last = ts;
        fprintf(out, "%s,%s,%s\n", line, id, msg);
    }
    return fclose(out) != 0;
}
P
gcc -O2 -o pipeline pipeline.c
