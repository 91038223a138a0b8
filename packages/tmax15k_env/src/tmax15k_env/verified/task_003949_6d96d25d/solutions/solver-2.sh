cd /home/user/parser
cat > parser.cpp <<'E'
#include <cstdio>
#include <cstring>
#include <string>

int main(int argc, char* argv[]) {
    if (argc != 3) return 1;
    const std::string delim = "#DATA#";
    const size_t offset = 4;
    FILE *in = fopen(argv[1], "rb"), *out = in ? fopen(argv[2], "w") : nullptr;
    if (!out) { perror("parser"); return 1; }
    std::string data;
    char buf[65536];
    for (size_t n; (n = fread(buf, 1, sizeof buf, in)) > 0;) data.append(buf, n);
    for (size_t p = 0; (p = data.find(delim, p)) != std::string::npos;) {
        p += delim.size() + offset;
        if (p >= data.size()) break;
        size_t len = (unsigned char)data[p++];
        // A length that runs past the end of the file is malformed, so its record is skipped.
        if (len > data.size() - p) continue;
        fwrite(data.data() + p, 1, strnlen(data.data() + p, len), out);
        fputc('\n', out);
        p += len;
    }
    return fclose(out) != 0;
}
E
g++ -O2 parser.cpp -o parser; ./parser /app/mem_dump.bin ../extracted_strings.txt; wc ../*.txt; tail -3 ../*.txt | cat -v; grep -ao '#DATA#' /app/mem_dump.bin | wc -l
