#!/bin/bash
set -e
cd /home/user
sed -i 's#/tmp/wrong_dir/#/home/user/uploads/#' /home/user/config/upload_config.json
sed -i 's/9999/6379/' /home/user/config/stats_config.json
cat > /home/user/cbf_filter.cpp <<'E'
#include <cstdint>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <set>
#include <sstream>
#include <vector>
namespace fs = std::filesystem;
using Bytes = std::vector<unsigned char>;
struct Config { std::set<long long> versions; uint64_t max_size = 0; };

static Config load(const char *path) {
    std::ifstream in(path);
    if (!in) throw std::runtime_error("cannot open config");
    std::string s((std::istreambuf_iterator<char>(in)), {});
    auto value = [&](const std::string &key) {
        size_t p = s.find(':', s.find('"' + key + '"'));
        if (p == s.npos) throw std::runtime_error("config lacks " + key);
        return s.substr(p + 1);
    };
    Config c;
    c.max_size = std::stoull(value("max_payload_size"));
    std::istringstream list(value("allowed_versions"));
    char sep; long long v;
    while (list >> sep && sep != ']' && list >> v) c.versions.insert(v);
    return c;
}
static uint32_t le(const unsigned char *p, int n) {
    uint32_t v = 0;
    while (n--) v = v << 8 | p[n];
    return v;
}
static uint32_t crc32(const unsigned char *p, size_t n) {
    static uint32_t table[256];
    if (!table[1])
        for (uint32_t i = 0; i < 256; i++) {
            uint32_t c = i;
            for (int k = 0; k < 8; k++) c = c & 1 ? 0xEDB88320u ^ (c >> 1) : c >> 1;
            table[i] = c;
        }
    uint32_t c = ~0u;
    while (n--) c = table[(c ^ *p++) & 255] ^ (c >> 8);
    return ~c;
}
static bool verify(const fs::path &path, const Config &c, Bytes &b) {
    std::ifstream in(path, std::ios::binary);
    b.resize(12);
    if (!in.read((char *)b.data(), 12) || memcmp(b.data(), "BKUP", 4)) return false;
    uint64_t n = le(&b[8], 4);
    std::error_code ec;
    if (!c.versions.count(le(&b[4], 2)) || n > c.max_size || fs::file_size(path, ec) != n + 16) return false;
    b.resize(n + 16);
    return in.read((char *)&b[12], n + 4) && crc32(&b[12], n) == le(&b[12 + n], 4);
}
int main(int argc, char **argv) try {
    if (argc != 4) { std::cerr << "usage: cbf_filter CONFIG INPUT_DIR OUTPUT_DIR\n"; return 2; }
    Config c = load(argv[1]);
    fs::create_directories(argv[3]);
    std::vector<fs::path> files;
    for (auto &e : fs::recursive_directory_iterator(argv[2], fs::directory_options::skip_permission_denied))
        if (!e.is_symlink() && e.is_regular_file()) files.push_back(e.path());
    Bytes b;
    for (auto &p : files) {
        if (!verify(p, c, b)) continue;
        std::ofstream out(fs::path(argv[3]) / (p.filename().string() + ".verified"), std::ios::binary);
        if (!out.write((char *)b.data(), b.size()).flush()) throw std::runtime_error("write failed");
    }
} catch (const std::exception &e) { std::cerr << e.what() << '\n'; return 1; }
E
g++ -std=c++17 -O1 -o /home/user/cbf_filter /home/user/cbf_filter.cpp
cat > /home/user/process_backups.sh <<'E'
#!/bin/bash
set -euo pipefail
cd /home/user
./cbf_filter /home/user/config/filter_config.json /home/user/uploads /home/user/verified_backups
count=$(find /home/user/verified_backups -type f -name '*.verified' -printf . | wc -c)
redis-cli SET verified_backup_count "$count"
E
chmod +x /home/user/process_backups.sh
nohup bash /home/user/start_services.sh > /tmp/services.log 2>&1 < /dev/null &
for p in 6379 8080 8081; do for i in $(seq 100); do (: > /dev/tcp/127.0.0.1/$p) 2>/dev/null && break; sleep 0.2; done; done
/home/user/process_backups.sh
