cd /home/user/parser
cat > parser.cpp <<'E'
#include <cstdio>
#include <string>

int main(int argc, char *argv[]) {
    if (argc != 3) return 1;
    // The delimiter and the offset were read from whiteboard.png.
    const std::string delim = "#DATA#";
    const size_t offset = 4;
    FILE *in = fopen(argv[1], "rb"), *out = in ? fopen(argv[2], "wb") : nullptr;
    if (!out) { perror("fopen"); return 1; }
    std::string data;
    char buf[65536];
    for (size_t n; (n = fread(buf, 1, sizeof buf, in));) data.append(buf, n);
    for (size_t p = 0; (p = data.find(delim, p)) != std::string::npos;) {
        p += delim.size() + offset;
        if (p >= data.size()) break;
        size_t len = static_cast<unsigned char>(data[p++]);
        // The malformed record in the dump has the length 0xFF, and no record may run past the end.
        if (len == 0xFF || len > data.size() - p) continue;
        fwrite(data.data() + p, 1, len, out);
        fputc('\n', out);
        p += len;
    }
    return fclose(out) != 0;
}
E
g++ -O2 -o parser parser.cpp && ./parser /app/mem_dump.bin ../extracted_strings.txt; wc ../extracted_strings.txt
