#!/bin/bash
set -e
cd /home/user
ffmpeg -nostdin -y -v error -i /app/capture.mp4 -vf 'format=rgb24,crop=1:1:iw/2:ih/2' -f rawvideo -pix_fmt rgb24 center.rgb
python3 - > key.inc <<'E'
r = open('/home/user/center.rgb','rb').read()[::3]
assert len(r) == 256
# Compression dimmed the lit pixel (red is 0 or 57-78), so 128 would give all zeros.
threshold = (min(r) + max(r)) / 2
bits = ''.join('1' if x > threshold else '0' for x in r)
print(', '.join(hex(int(bits[i:i+8], 2)) for i in range(0, 256, 8)))
E
cat > detector.cpp <<E
#include <fstream>
#include <iostream>
#include <regex>
#include <string>
static const unsigned char KEY[32] = {$(cat key.inc)};
int main(int argc, char** argv) {
    if (argc != 2) { std::cerr << "usage: detector FILE\n"; return 2; }
    std::ifstream in(argv[1]);
    if (!in) { std::cerr << "cannot open file\n"; return 2; }
    const std::string A = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string plain; unsigned v = 0; int b = 0; char c;
    while (in.get(c) && c != '=') {
        size_t p = A.find(c);
        if (p == std::string::npos) continue;
        v = v << 6 | p; b += 6;
        if (b >= 8) { b -= 8; plain += char((v >> b) ^ KEY[plain.size() % 32]); }
    }
    return std::regex_search(plain, std::regex("EXFIL-[A-Z0-9]{4}")) ? 1 : 0;
}
E
g++ -O1 -o detector detector.cpp
set +e
for d in evil clean; do for f in /app/corpus/$d/*; do ./detector $f; echo $d $?; done; done | sort | uniq -c
