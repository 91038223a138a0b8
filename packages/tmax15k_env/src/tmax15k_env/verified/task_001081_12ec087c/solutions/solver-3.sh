cd /home/user
KEY=$(ffmpeg -nostdin -v error -i /app/capture.mp4 -vf "format=rgb24,crop=1:1:iw/2:ih/2" -f rawvideo - | od -An -tu1 -w3 -v | awk '{b=b*2+($1>28)} NR%8==0{printf "%d,",b;b=0}')
cat > detector.cpp <<X
#include <fstream>
#include <string>
static const unsigned char key[32] = {$KEY};
int main(int argc, char** argv) {
    if (argc != 2) return 2;
    std::ifstream in(argv[1]);
    if (!in) return 2;
    const std::string abc = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string p; unsigned acc = 0; int bits = 0; char c;
    while (in.get(c) && c != '=') {
        size_t v = abc.find(c);
        if (v == abc.npos) continue;
        acc = acc << 6 | v; bits += 6;
        if (bits >= 8) { bits -= 8; p += char((acc >> bits) ^ key[p.size() % 32]); }
    }
    for (size_t i = 0; i + 10 <= p.size(); i++)
        if (!p.compare(i, 6, "EXFIL-") && p.substr(i + 6, 4).find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789") == p.npos) return 1;
    return 0;
}
X
g++ -O1 -o detector detector.cpp
for k in evil clean; do for f in /app/corpus/$k/*; do ./detector $f; echo $k $?; done; done | uniq -c
