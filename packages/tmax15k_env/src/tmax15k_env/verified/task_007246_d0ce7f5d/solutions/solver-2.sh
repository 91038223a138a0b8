#!/bin/bash
set -euo pipefail
cat > /home/user/archive_logs.cpp <<'EOF'
#include <algorithm>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <stdexcept>
#include <string>
#include <vector>
#include <nlohmann/json.hpp>
#include <zlib.h>
namespace fs = std::filesystem;

// Decompress a gzip file straight into memory.
static std::string read_gz(const fs::path& path) {
    gzFile f = gzopen(path.c_str(), "rb");
    if (!f) throw std::runtime_error("cannot open");
    std::string data;
    char buf[65536];
    int n;
    while ((n = gzread(f, buf, sizeof buf)) > 0) data.append(buf, n);
    if (gzclose(f) != Z_OK || n < 0) throw std::runtime_error("corrupt gzip stream");
    return data;
}

int main() {
    std::vector<fs::path> files, archived;
    for (const auto& e : fs::directory_iterator("/home/user/log_dumps"))
        if (e.is_regular_file() && e.path().extension() == ".gz") files.push_back(e.path());
    std::sort(files.begin(), files.end());

    int rc = 0;
    std::ofstream csv("/home/user/archive_report.csv");
    csv << "filename,total_size\n";
    for (const auto& p : files) {
        try {
            const auto doc = nlohmann::json::parse(read_gz(p));
            if (doc.at("status") != "ARCHIVED") continue;
            const std::string size = doc.at("metrics").at("total_size").dump();
            csv << p.filename().string() << ',' << size << '\n';
            archived.push_back(p);
        } catch (const std::exception& e) {
            std::cerr << p << ": " << e.what() << '\n';
            rc = 1;
        }
    }
    csv.close();
    if (!csv) {
        std::cerr << "cannot write report\n";
        return 1;
    }
    for (const auto& p : archived) fs::rename(p, p.string() + ".processed");
    return rc;
}
EOF
g++ -std=c++17 -Wall -o /home/user/archive_logs /home/user/archive_logs.cpp -lz
/home/user/archive_logs
