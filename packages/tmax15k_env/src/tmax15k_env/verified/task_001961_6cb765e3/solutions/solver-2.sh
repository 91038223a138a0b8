#!/bin/bash
set -e
cd /home/user
cat > sanitiser.cpp <<'E'
// XAR2 (little endian): "XAR2", u32 count, then per entry:
// u8 type (0 file, 1 symlink, 2 dir), u16 path length, path, u64 size, data.
#include <cstdint>
#include <fstream>
#include <iterator>
#include <map>
#include <sstream>
#include <string>
#include <vector>
using namespace std;
using Path = vector<string>;
static map<Path, string> links;
static string buf;
static size_t pos;
struct Bad {};
static string take(uint64_t n) {
    if (n > buf.size() - pos) throw Bad();
    pos += n;
    return buf.substr(pos - n, n);
}
static uint64_t num(int n) {
    string s = take(n); uint64_t v = 0;
    while (n--) v = v << 8 | (unsigned char)s[n];
    return v;
}
// Walks p from cur, following the archive's own symlinks.
static void walk(Path& cur, const string& p, int& steps, bool followLast) {
    if (p.empty() || p[0] == '/' || p.find('\0') != string::npos) throw Bad();
    Path parts; stringstream ss(p);
    for (string c; getline(ss, c, '/');) if (!c.empty() && c != ".") parts.push_back(c);
    for (size_t i = 0; i < parts.size(); i++) {
        if (parts[i] == "..") { if (cur.empty()) throw Bad(); cur.pop_back(); continue; }
        cur.push_back(parts[i]);
        auto it = links.find(cur);
        if (it == links.end() || (!followLast && i + 1 == parts.size())) continue;
        if (++steps > 5) throw Bad();
        cur.pop_back();
        walk(cur, it->second, steps, true);
    }
}
static Path resolve(const string& p, bool followLast) { Path c; int s = 0; walk(c, p, s, followLast); return c; }
int main(int argc, char** argv) {
    if (argc != 2) return 1;
    try {
        ifstream f(argv[1], ios::binary);
        buf.assign(istreambuf_iterator<char>(f), {});
        if (take(4) != "XAR2") return 1;
        vector<string> paths;
        for (uint64_t n = num(4); n--;) {
            int type = num(1);
            string path = take(num(2)), data = take(num(8));
            if (type > 2) return 1;
            if (type == 1) {
                Path at = resolve(path, false);
                if (at.empty()) return 1;
                links[at] = data;
            }
            resolve(path, true);
            paths.push_back(path);
        }
        if (pos != buf.size()) return 1;
        for (auto& p : paths) resolve(p, true);
    } catch (...) { return 1; }
    return 0;
}
E
g++ -std=c++17 -O2 -o sanitiser sanitiser.cpp
set +e; for f in /app/corpus/*/*; do ./sanitiser $f; echo $f $?; done
