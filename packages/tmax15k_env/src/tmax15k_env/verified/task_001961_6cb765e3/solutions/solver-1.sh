#!/bin/bash
set -e
cat > /home/user/sanitiser.cpp <<'EOF'
// XAR2 (little endian): "XAR2", u32 count, then for each entry:
// u8 type (0 file, 1 symlink, 2 directory), u16 path length, path, u64 size, data.
#include <cstdint>
#include <fstream>
#include <iostream>
#include <map>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>
using namespace std;
using Path = vector<string>;
using Links = map<Path, string>;

static void require(bool ok, const char *why) { if (!ok) throw runtime_error(why); }

static Path split(const string &s) {
    require(!s.empty() && s.find('\0') == string::npos, "invalid path");
    require(s[0] != '/', "absolute path");
    Path p; stringstream ss(s); string c;
    while (getline(ss, c, '/')) if (!c.empty() && c != ".") p.push_back(c);
    return p;
}

// Walks `parts` from `cur` as the kernel would, following the archive's symlinks.
static void walk(Path &cur, const Path &parts, const Links &links, int &steps) {
    for (auto &c : parts) {
        if (c == "..") { require(!cur.empty(), "escapes the root"); cur.pop_back(); continue; }
        cur.push_back(c);
        auto it = links.find(cur);
        if (it == links.end()) continue;
        require(++steps <= 5, "symlink loop or chain too deep");
        cur.pop_back();
        walk(cur, split(it->second), links, steps);
    }
}

static Path resolve(const Path &parts, const Links &links) {
    Path cur; int steps = 0;
    walk(cur, parts, links, steps);
    return cur;
}

static void check(const char *file) {
    ifstream in(file, ios::binary | ios::ate);
    require(bool(in), "cannot open");
    uint64_t left = in.tellg();
    in.seekg(0);
    auto bytes = [&](uint64_t n) {
        require(n <= left && n <= 65535, "truncated or oversized field");
        string s(n, 0);
        require(bool(in.read(&s[0], n)), "read error");
        left -= n;
        return s;
    };
    auto number = [&](int n) {
        string s = bytes(n); uint64_t v = 0;
        while (n--) v = v << 8 | (unsigned char)s[n];
        return v;
    };
    require(bytes(4) == "XAR2", "bad magic");
    Links links;
    vector<Path> paths;
    for (uint64_t n = number(4); n; n--) {
        uint64_t type = number(1);
        require(type <= 2, "unknown entry type");
        Path path = split(bytes(number(2)));
        uint64_t size = number(8);
        resolve(path, {});  // lexical check
        if (type == 1) {
            string target = bytes(size);
            require(!path.empty() && path.back() != "..", "invalid link name");
            Path at = resolve(Path(path.begin(), path.end() - 1), links);
            at.push_back(path.back());
            require(links.emplace(at, target).first->second == target, "conflicting symlinks");
        } else {
            require(size <= left, "truncated data");
            in.seekg(size, ios::cur);
            left -= size;
        }
        Path real = resolve(path, links);  // state at extraction time
        require(type != 0 || !real.empty(), "file overwrites the root");
        paths.push_back(path);
    }
    require(left == 0, "trailing data");
    for (auto &p : paths) resolve(p, links);  // final state
    for (auto &l : links) resolve(l.first, links);
}

int main(int argc, char **argv) {
    try {
        require(argc == 2, "usage: sanitiser FILE.xar2");
        check(argv[1]);
    } catch (const exception &e) {
        cerr << "unsafe: " << e.what() << '\n';
        return 1;
    }
    return 0;
}
EOF
g++ -std=c++17 -O2 -o /home/user/sanitiser /home/user/sanitiser.cpp
