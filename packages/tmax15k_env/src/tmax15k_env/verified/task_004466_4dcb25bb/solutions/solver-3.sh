set -e
cd /app/libinfer_ops-1.2.0
sed -i 's/c++11/c++17/' Makefile
make && ./benchmark_infer
cat > /home/user/sanitizer.cpp <<'X'
#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <fstream>
#include <random>
#include <string>
#include <vector>
int main(int argc, char** argv) {
    if (argc != 2) return 1;
    std::ifstream in(argv[1]);
    if (!in) return 1;
    std::string s;
    std::vector<double> v;
    size_t total = 0;
    bool first = true;
    while (std::getline(in, s)) {
        size_t e = s.find_last_not_of(" \t\r");
        if (e == std::string::npos) continue;
        s.erase(e + 1);
        bool header = first && s.find("latency_ms") != std::string::npos;
        first = false;
        if (header) continue;
        total++;
        char* end;
        double x = std::strtod(s.c_str(), &end);
        if (!*end && std::isfinite(x) && x >= 0) v.push_back(x);
    }
    if (v.empty() || (total - v.size()) * 5 > total) return 1;
    std::mt19937 rng(42);
    std::uniform_int_distribution<size_t> pick(0, v.size() - 1);
    std::vector<double> means(1000);
    for (double& m : means) {
        for (size_t i = 0; i < v.size(); i++) m += v[pick(rng)];
        m /= v.size();
    }
    std::sort(means.begin(), means.end());
    double upper = means[974] + 0.025 * (means[975] - means[974]);
    return upper > 100.0 ? 1 : 0;
}
X
g++ -O2 -o /home/user/sanitizer /home/user/sanitizer.cpp
