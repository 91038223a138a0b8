cd /home/user
cat >parser.c <<'P'
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
/* Decode the JSON string at p into o and return the position after it. */
static const char *string(const char *p, char *o) {
    for (p++; *p && *p != '"'; p++) {
        if (*p != '\\' || !p[1]) { *o++ = *p; continue; }
        const char *keys = "bfnrt", *e = strchr(keys, *++p);
        unsigned c, lo;
        if (*p == 'u' && strspn(p + 1, "0123456789abcdefABCDEF") >= 4 && sscanf(p + 1, "%4x", &c) == 1) {
            p += 4;
            if (c >> 10 == 0x36 && strlen(p) > 6 && sscanf(p + 1, "\\u%4x", &lo) == 1) { c = 0x10000 + ((c & 1023) << 10) + (lo & 1023); p += 6; }
            int n = (c >= 0x80) + (c >= 0x800) + (c >= 0x10000);
            *o++ = "\x00\xc0\xe0\xf0"[n] | c >> 6 * n;
            while (n--) *o++ = 0x80 | (c >> 6 * n & 63);
        } else *o++ = e ? "\b\f\n\r\t"[e - keys] : *p;
    }
    *o = 0;
    return *p ? p + 1 : p;
}
static int field(const char *p, const char *key, char *out) {
    int depth = 0;
    while (*p) {
        if (*p == '"') {
            p = string(p, out);
            p += strspn(p, " \t\r\n");
            if (depth == 1 && *p == ':' && !strcmp(out, key)) {
                p += 1 + strspn(p + 1, " \t\r\n");
                if (*p != '"') return 0;
                string(p, out);
                return 1;
            }
        } else { depth += (*p == '{' || *p == '[') - (*p == '}' || *p == ']'); p++; }
    }
    return 0;
}
static void cell(FILE *f, const char *s, char end) {
    int q = strpbrk(s, ",\"\r\n") != NULL;
    if (q) fputc('"', f);
    for (; *s; s++) { if (*s == '"') fputc('"', f); fputc(*s, f); }
    if (q) fputc('"', f);
    fputc(end, f);
}
int main(void) {
    char line[1024], target[1024] = "";
    unsigned char h[5];
    FILE *conf = fopen("/home/user/filter.conf", "r"), *in = fopen("/home/user/repo.bin", "rb");
    if (!conf || !in) return 1;
    while (fgets(line, sizeof line, conf)) sscanf(line, " TARGET_VERSION = %1023s", target);
    if (!*target || fread(h, 1, 4, in) != 4 || memcmp(h, "ARTF", 4)) return 1;
    FILE *out = fopen("/home/user/manifest.csv", "a");
    if (!out) return 1;
    while (fread(h, 1, 5, in) == 5) {
        size_t n = h[1] | h[2] << 8 | h[3] << 16 | (size_t)h[4] << 24;
        if (h[0] != 1) { fseek(in, n, SEEK_CUR); continue; }
        char *json = calloc(3, n + 1);
        if (!json || fread(json, 1, n, in) != n) return 1;
        char *name = json + n + 1, *version = name + n + 1;
        if (field(json, "artifact_name", name) && field(json, "version", version) && !strcmp(version, target)) {
            cell(out, name, ','); cell(out, version, '\n');
        }
        free(json);
    }
    return fclose(out) != 0;
}
P
gcc -O2 parser.c -o parser && rm -f manifest.csv && ./parser; cat manifest.csv
