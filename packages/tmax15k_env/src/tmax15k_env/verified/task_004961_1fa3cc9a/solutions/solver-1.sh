#!/bin/bash
set -e
cd /home/user
sed -i 's|/tmp/wrong_dir/|/home/user/uploads/|' config/upload_config.json
sed -i 's/9999/6379/' config/stats_config.json
cat > /home/user/cbf_filter.cpp <<'E'
#include <array>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <regex>
#include <set>
#include <string>
#include <vector>
using namespace std;
namespace fs = std::filesystem;

struct Config { set<uint64_t> versions; uint64_t max_payload; };

static Config load_config(const char *path) {
    ifstream in(path);
    string text((istreambuf_iterator<char>(in)), {});
    smatch list, size;
    if (!regex_search(text, list, regex(R"("allowed_versions"\s*:\s*\[([^\]]*)\])")) ||
        !regex_search(text, size, regex(R"("max_payload_size"\s*:\s*(\d+))")))
        throw runtime_error("invalid configuration");
    Config config{{}, stoull(size[1])};
    const regex number(R"(-?\d+)");
    for (sregex_iterator it(list[1].first, list[1].second, number), end; it != end; ++it)
        config.versions.insert(stoull(it->str()));
    return config;
}

static uint32_t crc32(const char *p, size_t n) {
    static const auto table = [] {
        array<uint32_t, 256> t{};
        for (uint32_t i = 0; i < 256; i++) {
            t[i] = i;
            for (int k = 0; k < 8; k++) t[i] = (t[i] >> 1) ^ (t[i] & 1 ? 0xEDB88320u : 0);
        }
        return t;
    }();
    uint32_t crc = ~0u;
    while (n--) crc = table[(crc ^ uint8_t(*p++)) & 0xFF] ^ (crc >> 8);
    return ~crc;
}

static uint64_t le(const string &data, size_t at, int bytes) {
    uint64_t v = 0;
    while (bytes--) v = v << 8 | uint8_t(data[at + bytes]);
    return v;
}

// Reads the file into data and reports whether it is a valid CBF file.
static bool read_valid(const fs::path &path, const Config &config, string &data) {
    ifstream in(path, ios::binary);
    data.resize(12);
    if (!in.read(data.data(), 12) || data.compare(0, 4, "BKUP") || !config.versions.count(le(data, 4, 2))) return false;
    uint64_t n = le(data, 8, 4);
    error_code ec;
    if (n > config.max_payload || fs::file_size(path, ec) != 12 + n + 4) return false;
    data.resize(12 + n + 4);
    return in.read(data.data() + 12, n + 4) && crc32(data.data() + 12, n) == le(data, 12 + n, 4);
}

int main(int argc, char **argv) try {
    if (argc != 4) { cerr << "Usage: " << argv[0] << " <config_path> <input_dir> <output_dir>\n"; return 1; }
    Config config = load_config(argv[1]);
    vector<fs::path> files;
    for (auto &e : fs::recursive_directory_iterator(argv[2], fs::directory_options::skip_permission_denied))
        if (!e.is_symlink() && e.is_regular_file()) files.push_back(e.path());
    fs::create_directories(argv[3]);
    string data;
    for (auto &path : files) {
        if (!read_valid(path, config, data)) continue;
        ofstream out(fs::path(argv[3]) / (path.filename().string() + ".verified"), ios::binary);
        if (!out.write(data.data(), data.size()).flush()) throw runtime_error("cannot write output for " + path.string());
    }
} catch (const exception &e) {
    cerr << e.what() << "\n";
    return 1;
}
E
g++ -O1 -std=c++17 -Wall -o /home/user/cbf_filter /home/user/cbf_filter.cpp
cat > /home/user/process_backups.sh <<'E'
#!/bin/bash
set -euo pipefail
cd /home/user
./cbf_filter /home/user/config/filter_config.json /home/user/uploads /home/user/verified_backups
count=$(find /home/user/verified_backups -maxdepth 1 -type f -name '*.verified' -printf . | wc -c)
redis-cli SET verified_backup_count "$count"
E
chmod +x /home/user/process_backups.sh
nohup /home/user/start_services.sh > /home/user/services.log 2>&1
for p in 6379 8080 8081; do
    for _ in $(seq 75); do (echo -n > /dev/tcp/127.0.0.1/$p) 2>/dev/null && break; sleep 0.2; done
done
/home/user/process_backups.sh
