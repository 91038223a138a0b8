#!/bin/bash
set -e
cd /home/user
cat > config_tracker.cpp <<'E'
#include <cmath>
#include <deque>
#include <iomanip>
#include <iostream>
#include <sstream>
#include <string>
#include <unordered_map>

struct Service { std::deque<double> window; long updates = 0; };

int main() {
    std::unordered_map<std::string, Service> services;
    std::string line;
    std::getline(std::cin, line);  // header
    std::cout << std::fixed << std::setprecision(4);
    while (std::getline(std::cin, line)) {
        std::istringstream in(line);
        std::string ts, name, metric;
        double x;
        if (!(getline(in, ts, ',') && getline(in, name, ',') && getline(in, metric, ',') && in >> x)) continue;
        Service &s = services[name];
        s.window.push_back(x);
        if (s.window.size() > 3) s.window.pop_front();
        if (++s.updates % 2) continue;
        double mean = 0, ss = 0;
        bool constant = true;
        for (double v : s.window) { mean += v; constant &= v == x; }
        mean = constant ? x : mean / s.window.size();
        for (double v : s.window) ss += (v - mean) * (v - mean);
        double sd = std::sqrt(ss / s.window.size());
        std::cout << name << ',' << ts << ',' << x << ',' << mean << ',' << sd << ',' << (sd == 0 ? 0.0 : (x - mean) / sd) << '\n';
    }
}
E
g++ -std=c++17 -O3 /home/user/config_tracker.cpp -o /home/user/config_tracker
./config_tracker < config_updates.csv > tracker_output.csv
