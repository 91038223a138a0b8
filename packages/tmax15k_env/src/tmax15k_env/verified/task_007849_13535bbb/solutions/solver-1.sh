#!/bin/bash
set -e
cd /home/user/websec_project
mkdir -p src include lib tests
mv checksum.c src/; mv checksum.h include/
sed -i 's/^unsigned int internal_mix_entropy/static &/' src/checksum.c
gcc -O2 -Wall -shared -fPIC -Iinclude src/checksum.c -o lib/libwebsec.so
cat > tests/prop_test.c <<'E'
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include "checksum.h"

int main(void) {
    static const char alnum[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
    srand(time(NULL));
    for (int i = 0; i < 100; i++) {
        char s[21] = {0};
        int len = 5 + rand() % 16;
        for (int j = 0; j < len; j++) s[j] = alnum[rand() % (sizeof alnum - 1)];
        unsigned a = generate_web_token_hash(s), b = generate_web_token_hash(s);
        if (a != b || a == 0) { fprintf(stderr, "property failed for %s\n", s); return 1; }
    }
    puts("PROPERTY_TEST_SUCCESS");
    return 0;
}
E
gcc -Wall -Iinclude tests/prop_test.c -o tests/prop_test -Llib -lwebsec -Wl,-rpath,'$ORIGIN/../lib'
tests/prop_test > test_result.log
