cd /home/user
cat > extractor.cpp <<'E'
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <sys/stat.h>
static std::string data;
static size_t pos;
static void fail(const char *why) { fprintf(stderr, "%s\n", why); exit(1); }
static std::string take(size_t n) {
    if (n > data.size() - pos) fail("The archive is truncated.");
    pos += n;
    return data.substr(pos - n, n);
}
static uint32_t number() {
    std::string s = take(4);
    uint32_t v = 0;
    for (int i = 3; i >= 0; i--) v = v << 8 | (unsigned char)s[i];
    return v;
}
int main() {
    FILE *in = fopen("/home/user/research_data.bin", "rb");
    if (!in) fail("The archive cannot be opened.");
    for (int c; (c = getc(in)) != EOF;) data += char(c ^ 0x5A);
    if (take(4) != "RDSF") fail("The signature is invalid.");
    mkdir("/home/user/extracted", 0777);
    for (uint32_t n = number(); n; n--) {
        std::string name = take(16).c_str(), body = take(number());
        if (name.find('/') != std::string::npos) fail("A file name is invalid.");
        FILE *out = fopen(("/home/user/extracted/" + name).c_str(), "wb");
        if (!out || fwrite(body.data(), 1, body.size(), out) != body.size() || fclose(out)) fail("A file cannot be written.");
    }
}
E
g++ extractor.cpp -o extractor && ./extractor
{ echo id,v; awk 1 extracted/*.jsonl | sed -nE 's/.*"id": *([^,]+), *"v": *"?([^}"]*)"? *\}.*/\1,\2/p' | sort -t, -k1,1n; } > merged.csv
head extracted/* merged.csv
