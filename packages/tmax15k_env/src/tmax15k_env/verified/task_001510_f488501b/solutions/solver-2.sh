cd /app/libsecauth-1.0
sed -i 's/-o $@ $^/& -lssl -lcrypto/' Makefile
sed -i 's/#include <string.h>/&\n#include <strings.h>/; s|// Privilege escalation.*|// Unsigned tokens are never accepted.|; /strcmp(alg, "NONE")/{s/strcmp/strcasecmp/;n;s/return 1/return 0/}' src/token_parse.c
make
cd /home/user
cat > detector.c <<'E'
#include <stdio.h>
#include "secauth.h"
int main(int argc, char **argv) {
    if (argc != 2) { fprintf(stderr, "usage: detector TOKEN_FILE\n"); return 2; }
    puts(secauth_validate_token(argv[1]) == 1 ? "ACCEPT" : "REJECT");
    return 0;
}
E
L=/app/libsecauth-1.0
gcc detector.c -I$L/include -L$L -lsecauth -Wl,-rpath,$L -o detector
for a in NONE HS256; do ./detector <(printf 'ALG: %s\nDATA: x\nSIG: VALID_SIG\n' $a); done
