#!/bin/bash
set -e
cat > /home/user/gen_certs.sh <<'EOF'
#!/bin/bash
set -e
mkdir -p /home/user/certs
openssl req -x509 -newkey rsa:2048 -nodes -days 30 -subj "/CN=policy.local" \
    -keyout /home/user/certs/server.key -out /home/user/certs/server.crt
EOF
chmod +x /home/user/gen_certs.sh
/home/user/gen_certs.sh 2>/dev/null
cat > /home/user/auditor.c <<'EOF'
#define _GNU_SOURCE
#include <ctype.h>
#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define JAIL "/home/user/jail/bin"

static FILE *xopen(const char *path, const char *mode) {
    FILE *f = fopen(path, mode);
    if (!f) { perror(path); exit(1); }
    return f;
}

static void redact(void) {
    FILE *in = xopen("/home/user/data/transactions.log", "r");
    FILE *out = xopen("/home/user/data/transactions_clean.log", "w");
    char *line = NULL;
    size_t cap = 0;
    ssize_t n;
    while ((n = getline(&line, &cap, in)) > 0) {
        for (ssize_t i = 0; i < n;) {
            size_t run = strspn(line + i, "0123456789");
            if (run == 16) memset(line + i, '*', 16);
            i += run ? run : 1;
        }
        fwrite(line, 1, n, out);
    }
    free(line);
    fclose(in);
    fclose(out);
}

static void report_suid(FILE *out) {
    struct dirent **list;
    int n = scandir(JAIL, &list, NULL, alphasort), found = 0;
    if (n < 0) { perror(JAIL); exit(1); }
    fputs("  \"suid_files\": [", out);
    for (int i = 0; i < n; i++) {
        char path[512];
        struct stat st;
        snprintf(path, sizeof path, JAIL "/%s", list[i]->d_name);
        free(list[i]);
        if (lstat(path, &st) || !S_ISREG(st.st_mode) || !(st.st_mode & S_ISUID)) continue;
        fprintf(out, "%s\n    \"", found++ ? "," : "");
        for (unsigned char *p = (unsigned char *)path; *p; p++) {
            if (*p == '"' || *p == '\\') fprintf(out, "\\%c", *p);
            else if (*p < 32) fprintf(out, "\\u%04x", *p);
            else fputc(*p, out);
        }
        fputc('"', out);
    }
    free(list);
    fputs(found ? "\n  ],\n" : "],\n", out);
}

static void report_ports(FILE *out) {
    static char listening[65536];
    FILE *in = xopen("/home/user/data/open_ports.txt", "r");
    int port, found = 0;
    while (fscanf(in, "%d", &port) == 1)
        if (port >= 0 && port < 65536) listening[port] = 1;
    fclose(in);
    fputs("  \"unauthorized_ports\": [", out);
    for (port = 0; port < 65536; port++)
        if (listening[port] && port != 22 && port != 443)
            fprintf(out, "%s\n    %d", found++ ? "," : "", port);
    fputs(found ? "\n  ]\n" : "]\n", out);
}

int main(void) {
    redact();
    FILE *out = xopen("/home/user/audit.json", "w");
    fputs("{\n", out);
    report_suid(out);
    report_ports(out);
    fputs("}\n", out);
    return fclose(out) != 0;
}
EOF
gcc -O2 -Wall -o /home/user/auditor /home/user/auditor.c
/home/user/auditor
