#!/bin/bash
set -e
cat > /home/user/analyze.cpp <<'EOF'
#include <deque>
#include <fstream>
#include <iostream>
#include <map>
#include <numeric>
#include <regex>
#include <string>

static std::string render(std::string text, const std::map<std::string, std::string>& values) {
    for (const auto& [name, value] : values) {
        const std::string tag = "{{" + name + "}}";
        for (size_t p = text.find(tag); p != std::string::npos; p = text.find(tag, p + value.size()))
            text.replace(p, tag.size(), value);
    }
    return text;
}

int main() {
    std::ifstream in("/home/user/server.log");
    if (!in) { std::cerr << "cannot open server.log\n"; return 1; }
    std::ofstream out("/home/user/alerts.txt");
    if (!out) { std::cerr << "cannot write alerts.txt\n"; return 1; }
    const std::string tmpl =
        "ALERT: {{ENDPOINT}} is experiencing degradation. Current 3-request rolling average is {{AVG}}ms.";
    const std::regex re(R"(\[[^\]]+\]\s+\S+\s+(\S+)\s+(\d+)\s*)");
    std::map<std::string, std::deque<long long>> windows;
    std::string line;
    std::smatch m;
    while (std::getline(in, line)) {
        if (!std::regex_match(line, m, re)) continue;
        auto& w = windows[m[1].str()];
        w.push_back(std::stoll(m[2].str()));
        if (w.size() > 3) w.pop_front();
        if (w.size() < 3) continue;
        long long avg = std::accumulate(w.begin(), w.end(), 0LL) / 3;
        if (avg >= 500)
            out << render(tmpl, {{"ENDPOINT", m[1].str()}, {"AVG", std::to_string(avg)}}) << '\n';
    }
}
EOF
g++ -std=c++17 /home/user/analyze.cpp -o /home/user/analyze
/home/user/analyze
cat /home/user/alerts.txt
