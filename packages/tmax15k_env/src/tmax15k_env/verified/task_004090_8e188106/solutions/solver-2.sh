cd /home/user
# The passphrase was transcribed from the recording, and the algorithm comes from the disassembly.
unzip -oq -P midnightshadow /app/evidence.zip -d evidence
cat >clean_decoder.cpp <<'E'
#include <cstdio>
int main(int argc, char **argv) {
    if (argc != 2) return 1;
    for (unsigned i = 0; argv[1][i]; i++)
        std::printf("%02x", ((argv[1][i] ^ 0x5a) + i) & 0xff);
    std::puts("");
}
E
g++ -O2 -o clean_decoder clean_decoder.cpp
s=$(head -c 300 /dev/urandom | base64); cmp <(./clean_decoder "$s") <(evidence/payload_decoder "$s") && echo same
