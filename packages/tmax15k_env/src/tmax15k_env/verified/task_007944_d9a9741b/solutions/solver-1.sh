#!/bin/bash
set -euo pipefail
cat > /home/user/extractor.cpp <<'EOF'
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <iterator>
#include <stdexcept>
#include <string>

int main() try {
    std::ifstream in("/home/user/research_data.bin", std::ios::binary);
    if (!in) throw std::runtime_error("cannot open archive");
    std::string data((std::istreambuf_iterator<char>(in)), std::istreambuf_iterator<char>());
    for (char &c : data) c ^= 0x5A;

    size_t pos = 0;
    auto take = [&](size_t n) {
        if (n > data.size() - pos) throw std::runtime_error("truncated archive");
        pos += n;
        return data.substr(pos - n, n);
    };
    auto u32 = [&] {
        std::string b = take(4);
        uint32_t v = 0;
        for (int i = 3; i >= 0; i--) v = v << 8 | static_cast<unsigned char>(b[i]);
        return v;
    };

    if (take(4) != "RDSF") throw std::runtime_error("invalid signature");
    const std::filesystem::path dir = "/home/user/extracted";
    std::filesystem::create_directories(dir);
    for (uint32_t n = u32(); n > 0; n--) {
        std::string name = take(16);
        name = name.substr(0, name.find('\0'));
        if (name.empty() || name == "." || name == ".." || name.find('/') != std::string::npos)
            throw std::runtime_error("unsafe file name");
        std::string body = take(u32());
        std::ofstream out(dir / name, std::ios::binary);
        if (!out.write(body.data(), body.size()).flush()) throw std::runtime_error("cannot write " + name);
    }
    return 0;
} catch (const std::exception &e) {
    std::cerr << "error: " << e.what() << '\n';
    return 1;
}
EOF
g++ -std=c++17 -Wall -o /home/user/extractor /home/user/extractor.cpp
/home/user/extractor
{ echo id,v; jq -r '"\(.id),\(.v)"' /home/user/extracted/*.jsonl | sort -t, -k1,1n; } > /home/user/merged.csv
cat /home/user/merged.csv
