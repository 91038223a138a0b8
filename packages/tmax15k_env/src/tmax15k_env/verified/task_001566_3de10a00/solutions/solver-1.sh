# IMPOSSIBLE: the logged ciphertext does not decrypt to a valid key under the binary's cipher (the plaintext is non-ASCII), so rotate rejects it
set -e
cat > /home/user/rotate.c <<'E'
#include <ctype.h>
#include <openssl/sha.h>
#include <stdio.h>
#include <string.h>

int main(int argc, char **argv) {
    if (argc != 2 || !*argv[1]) { fprintf(stderr, "Usage: %s <master_key>\n", argv[0]); return 1; }
    for (const unsigned char *p = (unsigned char *)argv[1]; *p; p++)
        if (!isalnum(*p) && !strchr("!@#$", *p)) { fputs("Illegal character in key\n", stderr); return 1; }
    unsigned char digest[SHA256_DIGEST_LENGTH];
    SHA256((unsigned char *)argv[1], strlen(argv[1]), digest);
    FILE *f = fopen("/home/user/new_creds.json", "w");
    if (!f) { perror("new_creds.json"); return 1; }
    fputs("{\"status\": \"rotated\", \"new_key\": \"", f);
    for (size_t i = 0; i < sizeof digest; i++) fprintf(f, "%02x", digest[i]);
    fputs("\"}", f);
    return fclose(f) != 0;
}
E
gcc -O2 -Wall -o /home/user/rotate /home/user/rotate.c -lcrypto
cat > /home/user/recover_key.py <<'E'
"""legacy_encrypt: state = state * 0x1337 + 0x5eed (32 bit); each byte is XORed with state >> 16."""
import re, subprocess, sys

log = open('/home/user/logs/api_requests.log').read()
cipher, iv = re.search(r'"master_key": "(\w+)", "iv": "(\w+)"', log).groups()
state, key = int(iv, 16), bytearray()
for c in bytes.fromhex(cipher):
    state = (state * 0x1337 + 0x5eed) & 0xffffffff
    key.append(c ^ (state >> 16) & 0xff)
assert subprocess.check_output(['/home/user/legacy_encrypt', bytes(key), iv]).decode().strip() == cipher
print('recovered (round trip verified):', bytes(key))
sys.exit(subprocess.call(['/home/user/rotate', bytes(key)]))
E
python3 /home/user/recover_key.py || echo "Rotation refused; new_creds.json was not written" >&2
