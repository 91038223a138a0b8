set -e
cd /home/user/backup
cat > name_obfuscator.c <<'X'
#include <stdio.h>
#include <string.h>
int main(int argc, char **argv) {
    if (argc < 2) return 1;
    const char *b = strrchr(argv[1], '/');
    b = b ? b + 1 : argv[1];
    fputs("AEROLITH_", stdout);
    for (size_t n = strlen(b); n > 0; n--) putchar(b[n - 1]);
    return 0;
}
X
gcc -O2 -o name_obfuscator name_obfuscator.c
./name_obfuscator /var/log/syslog
