#!/bin/bash
set -e
cat > /home/user/backup/name_obfuscator.c <<'E'
#include <stdio.h>
#include <string.h>

#define PREFIX "AEROLITH" /* from /app/diagram.png */

int main(int argc, char **argv) {
    if (argc < 2) return 1;
    const char *slash = strrchr(argv[1], '/');
    const char *base = slash ? slash + 1 : argv[1];
    fputs(PREFIX "_", stdout);
    for (size_t i = strlen(base); i > 0; i--) putchar(base[i - 1]);
    return 0;
}
E
gcc -O2 -Wall -o /home/user/backup/name_obfuscator /home/user/backup/name_obfuscator.c
# No systemd manager runs in this container, so run the unit's ExecStart as the user.
su user -c '/home/user/backup/name_obfuscator /var/log/syslog'
