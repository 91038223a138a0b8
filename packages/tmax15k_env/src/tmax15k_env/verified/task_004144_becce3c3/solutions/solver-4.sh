cd /home/user
cat > parser.c <<'E'
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <stdint.h>
#include <ctype.h>
/* Decodes the JSON string that starts at p and returns the position after it. */
static const char *str(const char *p, char *o) {
    for (p++; *p && *p != '"'; p++) {
        if (*p != '\\') { *o++ = *p; continue; }
        if (!*++p) break;
        unsigned u;
        if (*p == 'u' && strlen(p) > 4 && sscanf(p + 1, "%4x", &u) == 1) {
            p += 4;
            if (u < 128) *o++ = u;
            else if (u < 2048) { *o++ = 192 | u >> 6; *o++ = 128 | (u & 63); }
            else { *o++ = 224 | u >> 12; *o++ = 128 | (u >> 6 & 63); *o++ = 128 | (u & 63); }
        } else *o++ = *p == 'n' ? '\n' : *p == 't' ? '\t' : *p;
    }
    *o = 0;
    return *p ? p + 1 : p;
}
static int field(const char *p, const char *key, char *o) {
    int depth = 0;
    while (*p) {
        if (*p == '"') {
            p = str(p, o);
            while (isspace((unsigned char)*p)) p++;
            if (depth == 1 && *p == ':' && !strcmp(o, key)) {
                for (p++; isspace((unsigned char)*p); p++);
                if (*p != '"') return 0;
                str(p, o);
                return 1;
            }
        } else {
            if (*p == '{' || *p == '[') depth++;
            if (*p == '}' || *p == ']') depth--;
            p++;
        }
    }
    return 0;
}
int main(void) {
    char line[1024], target[1024] = "";
    FILE *c = fopen("/home/user/filter.conf", "r"), *f = fopen("/home/user/repo.bin", "rb");
    if (!c || !f) { perror("open"); return 1; }
    while (fgets(line, sizeof line, c)) sscanf(line, "TARGET_VERSION=%1023s", target);
    unsigned char h[5];
    if (fread(h, 1, 4, f) != 4 || memcmp(h, "ARTF", 4)) return 1;
    FILE *o = fopen("/home/user/manifest.csv", "a");
    if (!o) return 1;
    while (fread(h, 1, 5, f) == 5) {
        size_t n = h[1] | h[2] << 8 | h[3] << 16 | (uint32_t)h[4] << 24;
        if (h[0] != 1) { fseek(f, n, SEEK_CUR); continue; }
        char *b = calloc(n + 1, 1), *a = malloc(n + 1), *v = malloc(n + 1);
        if (!b || !a || !v || fread(b, 1, n, f) != n) return 1;
        if (field(b, "artifact_name", a) && field(b, "version", v) && !strcmp(v, target))
            fprintf(o, "%s,%s\n", a, v);
        free(b); free(a); free(v);
    }
    return fclose(o) != 0;
}
E
rm -f manifest.csv; gcc -O2 parser.c -o parser && ./parser; cat manifest.csv; strings repo.bin
