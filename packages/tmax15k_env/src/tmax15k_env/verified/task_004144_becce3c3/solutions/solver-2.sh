#!/bin/bash
set -euo pipefail
cat > /home/user/parser.c <<'EOF'
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void die(const char *msg) {
    fprintf(stderr, "parser: %s\n", msg);
    exit(1);
}

/* p is at an opening quote; returns the closing quote, or NULL. */
static const char *string_end(const char *p) {
    for (p++; *p && *p != '"'; p++)
        if (*p == '\\' && p[1]) p++;
    return *p ? p : NULL;
}

/* Returns a malloc'd copy of a top-level string member, or NULL. */
static char *json_string(const char *p, const char *key) {
    int depth = 0;
    for (; *p; p++) {
        if (*p == '{' || *p == '[') depth++;
        else if (*p == '}' || *p == ']') depth--;
        else if (*p == '"') {
            const char *name = p + 1;
            if (!(p = string_end(p))) return NULL;
            const char *v = p + 1 + strspn(p + 1, " \t\r\n");
            if (depth != 1 || *v != ':' || (size_t)(p - name) != strlen(key) ||
                strncmp(name, key, p - name)) continue;
            v += 1 + strspn(v + 1, " \t\r\n");
            const char *end = *v == '"' ? string_end(v) : NULL;
            return end ? strndup(v + 1, end - v - 1) : NULL;
        }
    }
    return NULL;
}

int main(void) {
    char target[256];
    FILE *conf = fopen("/home/user/filter.conf", "r");
    if (!conf || fscanf(conf, " TARGET_VERSION=%255s", target) != 1) die("cannot read filter.conf");
    fclose(conf);

    unsigned char b[4];
    FILE *in = fopen("/home/user/repo.bin", "rb");
    if (!in) die("cannot open repo.bin");
    if (fread(b, 1, 4, in) != 4 || memcmp(b, "ARTF", 4)) die("bad magic header");
    FILE *out = fopen("/home/user/manifest.csv", "a");
    if (!out) die("cannot open manifest.csv");

    int type;
    while ((type = fgetc(in)) != EOF) {
        if (fread(b, 1, 4, in) != 4) die("truncated record header");
        uint32_t len = b[0] | (uint32_t)b[1] << 8 | (uint32_t)b[2] << 16 | (uint32_t)b[3] << 24;
        if (type != 0x01) {
            if (fseek(in, len, SEEK_CUR)) die("seek failed");
            continue;
        }
        char *json = calloc((size_t)len + 1, 1);
        if (!json || fread(json, 1, len, in) != len) die("cannot read payload");
        char *name = json_string(json, "artifact_name"), *version = json_string(json, "version");
        if (name && version && !strcmp(version, target)) fprintf(out, "%s,%s\n", name, version);
        free(name);
        free(version);
        free(json);
    }
    fclose(in);
    return fclose(out) ? 1 : 0;
}
EOF
gcc -Wall -o /home/user/parser /home/user/parser.c
/home/user/parser
