#!/bin/bash
set -e
cd /home/user
cat > gen_certs.sh <<'E'
#!/bin/bash
set -e
mkdir -p /home/user/certs
openssl req -x509 -newkey rsa:2048 -nodes -days 30 -subj "/CN=policy.local" \
    -keyout /home/user/certs/server.key -out /home/user/certs/server.crt
E
chmod +x gen_certs.sh; ./gen_certs.sh 2>/dev/null
cat > auditor.c <<'E'
#include <ctype.h>
#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#define BIN "/home/user/jail/bin"
static FILE *xopen(const char *p, const char *m) {
    FILE *f = fopen(p, m);
    if (!f) { perror(p); exit(1); }
    return f;
}
static void redact(void) {
    FILE *in = xopen("/home/user/data/transactions.log", "r"), *out = xopen("/home/user/data/transactions_clean.log", "w");
    char *l = NULL; size_t cap = 0; ssize_t n;
    while ((n = getline(&l, &cap, in)) > 0) {
        for (ssize_t i = 0; i < n; i++) {
            ssize_t s = i;
            while (i < n && isdigit((unsigned char)l[i])) i++;
            if (i - s == 16) memset(l + s, '*', 16);
        }
        fwrite(l, 1, n, out);
    }
    free(l); fclose(in); fclose(out);
}
int main(void) {
    redact();
    struct dirent **e;
    int n = scandir(BIN, &e, NULL, alphasort), k = 0, p;
    if (n < 0) { perror(BIN); return 1; }
    FILE *o = xopen("/home/user/audit.json", "w");
    fputs("{\n  \"suid_files\": [", o);
    for (int i = 0; i < n; i++) {
        char path[512]; struct stat st;
        snprintf(path, sizeof path, BIN "/%s", e[i]->d_name);
        if (!lstat(path, &st) && S_ISREG(st.st_mode) && (st.st_mode & S_ISUID))
            fprintf(o, "%s\n    \"%s\"", k++ ? "," : "", path);
        free(e[i]);
    }
    free(e);
    fputs("\n  ],\n  \"unauthorized_ports\": [", o);
    static char seen[65536];
    FILE *f = xopen("/home/user/data/open_ports.txt", "r");
    while (fscanf(f, "%d", &p) == 1) if (p >= 0 && p < 65536) seen[p] = 1;
    fclose(f);
    for (p = k = 0; p < 65536; p++)
        if (seen[p] && p != 22 && p != 443) fprintf(o, "%s\n    %d", k++ ? "," : "", p);
    fputs("\n  ]\n}\n", o);
    return fclose(o) != 0;
}
E
gcc -Wall -O2 -o auditor auditor.c; ./auditor; cat audit.json data/transactions_clean.log; ls certs
