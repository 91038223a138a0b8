#!/bin/bash
set -e
cd /home/user
cat > /home/user/process_telemetry.cpp <<'EOF'
#include <ctime>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <map>
#include <regex>
#include <sstream>
#include <string>
#include <vector>
using namespace std;

struct Mean {
    double sum = 0; long n = 0;
    void add(double v) { sum += v; n++; }
    double get() const { return n ? sum / n : 0.0; }
};
struct Group { Mean cpu, ram; };

static vector<string> split(string line) {
    if (!line.empty() && line.back() == '\r') line.pop_back();
    vector<string> out; stringstream ss(line); string s;
    while (getline(ss, s, ',')) out.push_back(s);
    return out;
}

static bool parse_iso(const string &s, long long &sec) {
    static const regex re(R"((\d{4})-(\d\d)-(\d\d)T(\d\d):(\d\d):(\d\d)(\.\d+)?Z)");
    smatch m;
    if (!regex_match(s, m, re)) return false;
    tm t{};
    t.tm_year = stoi(m[1]) - 1900; t.tm_mon = stoi(m[2]) - 1; t.tm_mday = stoi(m[3]);
    t.tm_hour = stoi(m[4]); t.tm_min = stoi(m[5]); t.tm_sec = stoi(m[6]);
    tm n = t;
    sec = timegm(&n);  // normalises n: any change means an out-of-range field
    return n.tm_mon == t.tm_mon && n.tm_mday == t.tm_mday && n.tm_hour == t.tm_hour &&
           n.tm_min == t.tm_min && n.tm_sec == t.tm_sec;
}

int main() {
    ifstream a("/home/user/telemetry_a.csv"), b("/home/user/telemetry_b.csv");
    if (!a || !b) { cerr << "cannot open inputs\n"; return 1; }
    map<pair<long long, string>, Group> groups;
    long valid = 0, invalid = 0, rows_b = 0;
    string line;
    getline(a, line);
    while (getline(a, line)) {
        auto f = split(line);
        if (f.empty()) continue;
        long long sec;
        if (f.size() != 3 || !parse_iso(f[0], sec)) { invalid++; continue; }
        groups[{sec, f[1]}].cpu.add(stod(f[2]));
        valid++;
    }
    getline(b, line);
    while (getline(b, line)) {
        auto f = split(line);
        if (f.size() != 3) continue;
        groups[{stoll(f[0]) / 1000, f[1]}].ram.add(stod(f[2]));
        rows_b++;
    }
    ofstream out("/home/user/merged_output.csv");
    out << fixed << setprecision(1);
    for (auto &[k, g] : groups)
        out << k.first << ',' << k.second << ',' << g.cpu.get() << ',' << g.ram.get() << '\n';
    ofstream log("/home/user/processing_log.json");
    log << "{\n  \"valid_rows_a\": " << valid << ",\n  \"invalid_rows_a\": " << invalid
        << ",\n  \"rows_b\": " << rows_b << ",\n  \"merged_groups\": " << groups.size() << "\n}\n";
}
EOF
g++ -std=c++17 /home/user/process_telemetry.cpp -o /home/user/process_telemetry
/home/user/process_telemetry
sqlite3 /home/user/telemetry.db <<'EOF'
DROP TABLE IF EXISTS merged_telemetry;
CREATE TABLE merged_telemetry (epoch_sec INTEGER, machine_id TEXT, avg_cpu_temp REAL, avg_ram_usage REAL);
.mode csv
.import /home/user/merged_output.csv merged_telemetry
EOF
