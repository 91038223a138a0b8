#!/bin/bash
set -euo pipefail
cat > /home/user/process_logs.cpp <<'EOF'
#include <algorithm>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <nlohmann/json.hpp>
#include <vector>
#include <zlib.h>

namespace fs = std::filesystem;

static std::string gunzip(const fs::path &path) {
    gzFile f = gzopen(path.c_str(), "rb");
    if (!f) throw std::runtime_error("cannot open");
    std::string data;
    char buf[16384];
    int n;
    while ((n = gzread(f, buf, sizeof buf)) > 0) data.append(buf, n);
    if (gzclose(f) != Z_OK || n < 0) throw std::runtime_error("corrupt gzip stream");
    return data;
}

int main() {
    std::vector<fs::path> files;
    for (const auto &e : fs::directory_iterator("/home/user/log_dumps"))
        if (e.is_regular_file() && e.path().extension() == ".gz") files.push_back(e.path());
    std::sort(files.begin(), files.end());

    std::ofstream report("/home/user/archive_report.csv");
    if (!report) { std::cerr << "cannot write report\n"; return 1; }
    report << "filename,total_size\n";
    int status = 0;
    for (const auto &path : files) {
        try {
            const auto doc = nlohmann::json::parse(gunzip(path));
            if (doc.at("status") != "ARCHIVED") continue;
            const auto &size = doc.at("metrics").at("total_size");
            report << path.filename().string() << ',' << size << '\n';
            fs::rename(path, path.string() + ".processed");
        } catch (const std::exception &e) {
            std::cerr << path << ": " << e.what() << '\n';
            status = 1;
        }
    }
    return status;
}
EOF
g++ -std=c++17 /home/user/process_logs.cpp -o /home/user/process_logs -lz
/home/user/process_logs
cat /home/user/archive_report.csv; ls /home/user/log_dumps
