#!/bin/bash
set -e
cd /home/user
cat > doc_filter.c <<'E'
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
/* Exit 1 if any markdown link target is absolute or contains "../". */
int main(int argc, char **argv) {
    FILE *f = argc == 2 ? fopen(argv[1], "rb") : NULL;
    if (!f) { fprintf(stderr, "usage: doc_filter READABLE_FILE\n"); return 2; }
    size_t n = 0, cap = 4096;
    char *b = malloc(cap);
    for (int c; b && (c = getc(f)) != EOF;) {
        b[n++] = c ? c : ' ';
        if (n == cap) b = realloc(b, cap *= 2);
    }
    if (!b || ferror(f)) return 2;
    b[n] = 0;
    int open = 0;
    for (char *p = b; *p; p++) {
        if (*p == '[') open = 1;
        if (!open || *p != ']' || p[1] != '(') continue;
        char *s = p + 2, *e;
        while (isspace((unsigned char)*s) || *s == '<') s++;
        int depth = 1, evil = *s == '/';
        for (e = s; *e; e++) {
            if (*e == '\\' && (e[1] == '(' || e[1] == ')')) e++;
            else if (*e == '(') depth++;
            else if (*e == ')' && !--depth) break;
            else if (!strncmp(e, "../", 3)) evil = 1;
        }
        if (evil && strchr(s, ')')) return 1;
    }
    return 0;
}
E
gcc -O2 -Wall doc_filter.c -o doc_filter
cat > services/uploader/config.json <<'E'
{
  "FILTER_BIN": "/home/user/doc_filter",
  "PUBLISH_DIR": "/home/user/docs_published",
  "BACKUP_URL": "http://127.0.0.1:5001/backup"
}
E
sed -i 's#root /var/www/html;#root /home/user/docs_published;#' services/nginx/nginx.conf
mkdir -p docs_published
ln -sfn /home/user/docs_published/home.md docs_published/index.md
nohup bash /home/user/services/start_all.sh > services/services.log 2>&1 &
for p in 5000 5001 8080; do for i in $(seq 100); do (: </dev/tcp/127.0.0.1/$p) 2>/dev/null && break; sleep 0.2; done; done
