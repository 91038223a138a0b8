#!/bin/bash
set -euo pipefail
cat > /home/user/analyze.cpp <<'EOF'
#include <deque>
#include <fstream>
#include <iostream>
#include <map>
#include <numeric>
#include <regex>
#include <string>

static std::string render(std::string text, const std::map<std::string, std::string> &values) {
    for (const auto &[key, value] : values) {
        const std::string tag = "{{" + key + "}}";
        for (size_t p = 0; (p = text.find(tag, p)) != std::string::npos; p += value.size())
            text.replace(p, tag.size(), value);
    }
    return text;
}

int main() {
    const std::string tmpl =
        "ALERT: {{ENDPOINT}} is experiencing degradation. Current 3-request rolling average is {{AVG}}ms.";
    std::ifstream in("/home/user/server.log");
    if (!in) { std::cerr << "cannot read server.log\n"; return 1; }
    std::ofstream out("/home/user/alerts.txt");
    if (!out) { std::cerr << "cannot write alerts.txt\n"; return 1; }

    const std::regex pattern(R"(\[\d{4}-\d{2}-\d{2}T\d{2}:\d{2}:\d{2}Z\]\s+\S+\s+(\S+)\s+(\d+)\s*)");
    std::map<std::string, std::deque<long long>> windows;
    for (std::string line; std::getline(in, line);) {
        std::smatch m;
        if (!std::regex_match(line, m, pattern)) continue;
        auto &w = windows[m[1].str()];
        w.push_back(std::stoll(m[2].str()));
        if (w.size() > 3) w.pop_front();
        if (w.size() < 3) continue;
        long long avg = std::accumulate(w.begin(), w.end(), 0LL) / 3;
        if (avg >= 500)
            out << render(tmpl, {{"ENDPOINT", m[1].str()}, {"AVG", std::to_string(avg)}}) << "\n";
    }
    return 0;
}
EOF
g++ -std=c++17 /home/user/analyze.cpp -o /home/user/analyze
/home/user/analyze
cat /home/user/alerts.txt
