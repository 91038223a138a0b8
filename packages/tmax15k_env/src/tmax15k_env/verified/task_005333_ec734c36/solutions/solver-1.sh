#!/bin/bash
set -e
cat > /home/user/analyze.cpp <<'E'
#include <cmath>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <map>
#include <numeric>
#include <random>
#include <string>
#include <vector>

static std::map<long, double> load(const char *path) {
    std::ifstream in(path);
    std::map<long, double> rows;
    std::string line;
    std::getline(in, line);
    while (std::getline(in, line)) {
        size_t c = line.find(',');
        if (c != std::string::npos) rows[std::stol(line)] = std::stod(line.substr(c + 1));
    }
    return rows;
}

static double mean(const std::vector<double> &v) { return std::accumulate(v.begin(), v.end(), 0.0) / v.size(); }

int main() {
    auto xs = load("/home/user/sensor_x.csv"), ys = load("/home/user/sensor_y.csv");
    std::vector<double> p;
    for (auto &[id, x] : xs)
        if (ys.count(id)) p.push_back((x + ys[id]) / std::sqrt(2.0));
    if (p.empty()) { std::cerr << "no joined rows\n"; return 1; }
    const size_t n = p.size(), B = 10000;
    std::mt19937 gen(42);
    std::vector<double> means(B);
    for (double &m : means) {
        double sum = 0;
        for (size_t i = 0; i < n; i++) { size_t idx = gen() % n; sum += p[idx]; }
        m = sum / n;
    }
    double centre = mean(means), ss = 0;
    for (double m : means) ss += (m - centre) * (m - centre);
    std::ofstream out("/home/user/bootstrap_results.txt");
    out << std::fixed << std::setprecision(6) << "Original Mean: " << mean(p)
        << "\nBootstrap SE: " << std::sqrt(ss / (B - 1)) << "\n";
}
E
g++ -O2 -std=c++17 -o /home/user/analyze /home/user/analyze.cpp
/home/user/analyze
cat /home/user/bootstrap_results.txt
