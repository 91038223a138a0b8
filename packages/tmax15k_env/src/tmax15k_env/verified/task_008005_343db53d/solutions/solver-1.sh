#!/bin/bash
set -euo pipefail
cat > /home/user/analyzer.c <<'EOF'
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static int process(const char *path) {
    const char *base = strrchr(path, '/');
    char date[11], line[4096];
    base = base ? base + 1 : path;
    if (sscanf(base, "config_%10[0-9-]", date) != 1 || strlen(date) != 10) {
        fprintf(stderr, "%s: no date in file name\n", path);
        return 1;
    }
    FILE *f = fopen(path, "r");
    if (!f) { perror(path); return 1; }
    while (fgets(line, sizeof line, f)) {
        char *key = strtok(line, " \t\r\n"), *end;
        if (!key || strcasecmp(key, "MAX_CONNECTIONS")) continue;
        char *val = strtok(NULL, " \t\r\n");
        if (!val) continue;
        long long n = strtoll(val, &end, strncasecmp(val, "0x", 2) ? 10 : 16);
        if (*end) continue;
        printf("%s %lld\n", date, n);
        fclose(f);
        return 0;
    }
    fclose(f);
    fprintf(stderr, "%s: no valid MAX_CONNECTIONS\n", path);
    return 1;
}

int main(int argc, char **argv) {
    int rc = 0;
    if (argc < 2) { fprintf(stderr, "usage: %s FILE...\n", argv[0]); return 2; }
    for (int i = 1; i < argc; i++) rc |= process(argv[i]);
    return rc;
}
EOF
gcc -O2 -Wall -o /home/user/analyzer /home/user/analyzer.c
/home/user/analyzer /home/user/configs/config_*.txt | sort |
  awk 'NR > 1 && !found && 2 * $2 > 3 * prev { print $1; found = 1 } { prev = $2 }' > /home/user/anomaly.txt
cat /home/user/anomaly.txt
