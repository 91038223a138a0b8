#!/bin/bash
set -e
key=$(ffmpeg -nostdin -v error -i /app/capture.mp4 -vsync 0 -vf 'format=rgb24,crop=1:1:iw/2:ih/2' -f rawvideo -pix_fmt rgb24 - | python3 -c '
import sys
reds = sys.stdin.buffer.read()[::3]
# Lossy coding dimmed the lone pixel (0 against 57..78), so split at the midpoint rather than 128.
cut = (min(reds) + max(reds)) / 2
bits = "".join("1" if r > cut else "0" for r in reds)
assert len(bits) == 256
print(", ".join(hex(int(bits[i:i + 8], 2)) for i in range(0, 256, 8)))')
cat > /home/user/detector.cpp <<EOF
#include <fstream>
#include <iostream>
#include <regex>
#include <string>

// Recovered from the centre pixel of /app/capture.mp4
static const unsigned char KEY[32] = {$key};

int main(int argc, char **argv) {
    if (argc != 2) { std::cerr << "usage: detector FILE\n"; return 2; }
    std::ifstream in(argv[1]);
    if (!in) { std::cerr << "cannot open " << argv[1] << "\n"; return 2; }
    const std::string alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string plain;
    unsigned acc = 0;
    int bits = 0;
    for (char c; in.get(c) && c != '=';) {
        size_t v = alphabet.find(c);
        if (v == std::string::npos) continue;
        acc = acc << 6 | v;
        if ((bits += 6) >= 8) {
            bits -= 8;
            plain.push_back(char((acc >> bits) ^ KEY[plain.size() % 32]));
        }
    }
    return std::regex_search(plain, std::regex("EXFIL-[A-Z0-9]{4}")) ? 1 : 0;
}
EOF
g++ -O1 -o /home/user/detector /home/user/detector.cpp
