cd /app/libsecauth-1.0
sed -i 's/-o \$@ \$^/& -lssl -lcrypto/' Makefile
sed -i 's|// Privilege escalation.*|// Unsigned tokens are always rejected.|; s/strcmp(alg, "NONE")/strcasecmp(alg, "NONE")/; /strcasecmp(alg/{n;s/return 1/return 0/}; s/#include <string.h>/&\n#include <strings.h>/' src/token_parse.c
make
cd /home/user
cat > detector.c <<'E'
#include <stdio.h>
#include "secauth.h"
int main(int argc, char **argv) {
    if (argc != 2) return 2;
    puts(secauth_validate_token(argv[1]) ? "ACCEPT" : "REJECT");
    return 0;
}
E
L=/app/libsecauth-1.0
gcc detector.c -o detector -I$L/include -L$L -Wl,-rpath,$L -lsecauth
for a in NONE SHA256; do printf 'ALG: %s\nDATA: x\nSIG: VALID_SIG\n' $a | ./detector /dev/stdin; done
