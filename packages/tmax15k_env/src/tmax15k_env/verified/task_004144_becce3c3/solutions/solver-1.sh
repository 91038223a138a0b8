#!/bin/bash
set -euo pipefail
cat > /home/user/parser.c <<'EOF'
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void die(const char *msg) { fprintf(stderr, "parser: %s\n", msg); exit(1); }

/* Returns the closing quote of the JSON string whose contents start at p. */
static const char *string_end(const char *p) {
    for (; *p != '"'; p++) {
        if (*p == '\\') p++;
        if (!*p) die("unterminated JSON string");
    }
    return p;
}

/* Returns a copy of the string value of a top-level key, or NULL. */
static char *json_string(const char *p, const char *key) {
    int depth = 0;
    while (*p) {
        char c = *p++;
        if (c == '{' || c == '[') depth++;
        else if (c == '}' || c == ']') depth--;
        else if (c == '"') {
            const char *end = string_end(p);
            int match = depth == 1 && (size_t)(end - p) == strlen(key) && !strncmp(p, key, end - p);
            p = end + 1 + strspn(end + 1, " \t\r\n");
            if (match && *p == ':') {
                p += 1 + strspn(p + 1, " \t\r\n");
                return *p == '"' ? strndup(p + 1, string_end(p + 1) - p - 1) : NULL;
            }
        }
    }
    return NULL;
}

int main(void) {
    char line[512], target[256] = "";
    FILE *conf = fopen("/home/user/filter.conf", "r");
    if (!conf) die("cannot open filter.conf");
    while (fgets(line, sizeof line, conf) && sscanf(line, " TARGET_VERSION=%255s", target) != 1) {}
    fclose(conf);
    if (!*target) die("TARGET_VERSION is not set");

    unsigned char h[5];
    FILE *in = fopen("/home/user/repo.bin", "rb");
    if (!in) die("cannot open repo.bin");
    if (fread(h, 1, 4, in) != 4 || memcmp(h, "ARTF", 4)) die("bad magic");
    FILE *out = fopen("/home/user/manifest.csv", "w");
    if (!out) die("cannot open manifest.csv");

    size_t got;
    while ((got = fread(h, 1, 5, in)) == 5) {
        uint32_t len = h[1] | (uint32_t)h[2] << 8 | (uint32_t)h[3] << 16 | (uint32_t)h[4] << 24;
        if (h[0] != 0x01) {
            if (fseek(in, len, SEEK_CUR)) die("seek failed");
            continue;
        }
        char *json = malloc((size_t)len + 1);
        if (!json || fread(json, 1, len, in) != len) die("cannot read record");
        json[len] = '\0';
        char *name = json_string(json, "artifact_name"), *version = json_string(json, "version");
        if (name && version && !strcmp(version, target)) fprintf(out, "%s,%s\n", name, version);
        free(name);
        free(version);
        free(json);
    }
    if (got) die("truncated record header");
    fclose(in);
    return fclose(out) != 0;
}
EOF
gcc -O2 -Wall /home/user/parser.c -o /home/user/parser
/home/user/parser
cat /home/user/manifest.csv
