cd /home/user
cat > cleaner.cpp <<'E'
#include <cstdlib>
#include <iostream>
#include <string>
using std::string;

static bool valid(const string &line) {
    string f[4];
    int n = 0;
    for (char c : line) {
        if (c != ',') f[n] += c;
        else if (++n == 4) return false;
    }
    if (f[0].find_first_not_of("+0123456789") != string::npos) return false;
    if (f[1].empty() || f[1].find_first_not_of("+-.eE0123456789") != string::npos) return false;
    char *a, *b;
    long long id = std::strtoll(f[0].c_str(), &a, 10);
    double score = std::strtod(f[1].c_str(), &b);
    return !*a && !*b && id > 0 && score >= 0 && score <= 100 && !f[2].empty() && f[2].size() <= 10 && (f[3] == "0" || f[3] == "1");
}

int main() {
    for (string line; std::getline(std::cin, line);)
        if (valid(line)) std::cout << line << '\n';
}
E
cat > run_pipeline.sh <<'E'
#!/bin/bash
set -euo pipefail
g++ -O3 -std=c++17 -o /home/user/cleaner /home/user/cleaner.cpp
cat /home/user/raw_data.csv | /home/user/cleaner > /home/user/clean_data.csv
E
chmod +x run_pipeline.sh; ./run_pipeline.sh; cat clean_data.csv
