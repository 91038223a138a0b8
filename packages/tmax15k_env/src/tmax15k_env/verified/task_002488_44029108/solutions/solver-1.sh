#!/bin/bash
set -e
cd /home/user
# No speech recogniser is installed; the pattern (OmegaUpload + 4 digits) comes from the
# reference cracker and is confirmed by the hash and the archive.
cat > fast_cracker.c <<'E'
#include <openssl/sha.h>
#include <stdio.h>
#include <string.h>
int main(int argc, char **argv) {
    unsigned want[8];
    if (argc < 2 || sscanf(argv[1], "%8x%8x%8x%8x%8x%8x%8x%8x", want, want+1, want+2, want+3, want+4, want+5, want+6, want+7) != 8) return 2;
    unsigned char block[64] = "OmegaUpload0000"; /* a single, pre-padded block */
    block[15] = 0x80; block[63] = 15 * 8;
    SHA256_CTX init, c;
    SHA256_Init(&init);
    for (int i = 0; i < 10000; i++) {
        block[11] = '0' + i / 1000; block[12] = '0' + i / 100 % 10;
        block[13] = '0' + i / 10 % 10; block[14] = '0' + i % 10;
        memcpy(c.h, init.h, sizeof c.h);
        SHA256_Transform(&c, block);
        if (!memcmp(c.h, want, sizeof want)) { printf("%.15s\n", block); return 0; }
    }
    return 1;
}
E
gcc -O3 -static -s -Wno-deprecated-declarations fast_cracker.c -o fast_cracker -lcrypto
pw=$(./fast_cracker "$(cat /app/target_hash.txt)")
mkdir -p analysis; cd analysis
unzip -o -P "$pw" /app/payload.zip
ep=$(strings uploader_daemon | grep -m1 '^/api/')
strings uploader_daemon | sed -n '/BEGIN CERT/,/END CERT/p' > chain.pem
awk '/BEGIN CERT/{n++}{print > "cert" n ".pem"}' chain.pem
openssl verify -CAfile cert3.pem -untrusted cert2.pem cert1.pem > verify.log 2>&1 || true
cat verify.log
cn=$(grep -B1 -m1 '^error [0-9]' verify.log | sed -n 's/^CN *= *//p')
python3 -c 'import json,sys;print(json.dumps(dict(zip(["cracked_password","vulnerable_endpoint","invalid_cert_cn"],sys.argv[1:])),indent=2))' "$pw" "$ep" "$cn" | tee /home/user/investigation_report.json
