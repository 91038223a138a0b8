#!/bin/bash
set -e
cd /app/libinfer_ops-1.2.0
# <optional> and <variant> need C++17
sed -i 's/-std=c++11/-std=c++17/' Makefile
make
./benchmark_infer
cat > /home/user/sanitizer.cpp <<'EOF'
#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <random>
#include <string>
#include <vector>

static std::string trim(const std::string &s) {
    size_t a = s.find_first_not_of(" \t\r\n");
    if (a == std::string::npos) return "";
    return s.substr(a, s.find_last_not_of(" \t\r\n") - a + 1);
}

static double percentile(const std::vector<double> &sorted, double p) {
    double pos = p * (sorted.size() - 1);
    size_t lo = static_cast<size_t>(pos), hi = std::min(lo + 1, sorted.size() - 1);
    return sorted[lo] + (pos - lo) * (sorted[hi] - sorted[lo]);
}

int main(int argc, char **argv) {
    if (argc != 2) { std::cerr << "usage: sanitizer <csv>\n"; return 1; }
    std::ifstream in(argv[1]);
    if (!in) { std::cerr << "cannot open " << argv[1] << "\n"; return 1; }

    std::vector<double> values;
    size_t total = 0;
    bool first = true;
    for (std::string line; std::getline(in, line);) {
        line = trim(line);
        if (line.empty()) continue;
        bool header = first && line.find("latency_ms") != std::string::npos;
        first = false;
        if (header) continue;
        ++total;
        char *end;
        double v = std::strtod(line.c_str(), &end);
        if (*end == '\0' && std::isfinite(v) && v >= 0) values.push_back(v);
    }
    if (values.empty() || (total - values.size()) * 5 > total) {
        std::cerr << "rejected: too many invalid rows\n";
        return 1;
    }

    std::mt19937_64 rng(42);
    std::uniform_int_distribution<size_t> pick(0, values.size() - 1);
    std::vector<double> means(1000);
    for (double &m : means) {
        double sum = 0;
        for (size_t i = 0; i < values.size(); ++i) sum += values[pick(rng)];
        m = sum / values.size();
    }
    std::sort(means.begin(), means.end());
    double lo = percentile(means, 0.025), hi = percentile(means, 0.975);
    bool ok = hi <= 100.0;
    std::cerr << (ok ? "accepted" : "rejected") << ": 95% CI [" << lo << ", " << hi << "]\n";
    return ok ? 0 : 1;
}
EOF
g++ -std=c++17 -O2 -Wall -o /home/user/sanitizer /home/user/sanitizer.cpp
