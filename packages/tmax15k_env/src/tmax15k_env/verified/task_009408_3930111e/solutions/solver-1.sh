cd /home/user
cat > cleaner.cpp <<'EOF'
#include <cstdlib>
#include <iostream>
#include <string>
using std::string;

static bool valid(const string &line) {
    string f[4];
    int n = 0;
    for (char c : line) {
        if (c != ',') f[n] += c;
        else if (++n > 3) return false;
    }
    if (n != 3 || f[0].empty() || f[1].empty()) return false;
    char *end;
    if (f[0].find_first_not_of("+0123456789") != string::npos || std::strtoll(f[0].c_str(), &end, 10) <= 0 || *end) return false;
    if (f[1].find_first_not_of("+-.eE0123456789") != string::npos) return false;
    double score = std::strtod(f[1].c_str(), &end);
    if (*end || score < 0 || score > 100) return false;
    int length = 0;
    for (unsigned char c : f[2]) length += (c & 0xC0) != 0x80;
    return length >= 1 && length <= 10 && (f[3] == "0" || f[3] == "1");
}

int main() {
    for (string line; std::getline(std::cin, line);)
        if (valid(line)) std::cout << line << '\n';
}
EOF
cat > run_pipeline.sh <<'EOF'
#!/bin/bash
set -e
g++ -O3 -std=c++17 -o /home/user/cleaner /home/user/cleaner.cpp
cat /home/user/raw_data.csv | /home/user/cleaner > /home/user/clean_data.csv
EOF
chmod +x run_pipeline.sh; ./run_pipeline.sh; cat clean_data.csv
