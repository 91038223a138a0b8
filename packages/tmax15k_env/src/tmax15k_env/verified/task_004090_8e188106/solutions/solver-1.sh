#!/bin/bash
set -euo pipefail
# The audio says "The access code is midnight shadow".
unzip -o -P midnightshadow /app/evidence.zip -d /home/user/evidence
chmod +x /home/user/evidence/payload_decoder
cat > /home/user/clean_decoder.cpp <<'EOF'
#include <cstddef>
#include <cstdio>

// Each byte is XORed with 0x5A, its index is added (mod 256), and it is printed as hex.
int main(int argc, char **argv) {
    if (argc != 2) return 1;
    for (std::size_t i = 0; argv[1][i]; i++) {
        unsigned char c = static_cast<unsigned char>(argv[1][i]);
        std::printf("%02x", static_cast<unsigned>(((c ^ 0x5A) + i) & 0xFF));
    }
    std::putchar('\n');
    return 0;
}
EOF
g++ -O2 -Wall -o /home/user/clean_decoder /home/user/clean_decoder.cpp
for n in 0 1 2 15 16 100 300 1000; do
    s=$(head -c $n /dev/urandom | tr -d '\0')
    cmp <(/home/user/evidence/payload_decoder "$s") <(/home/user/clean_decoder "$s")
done
echo "outputs match"
