#!/bin/bash
set -e
cd /home/user
cd /home/user/rust_app
cat > generator.cpp <<'E'
#include <cctype>
#include <cstdint>
#include <fstream>
#include <iostream>
#include <map>
#include <stdexcept>
#include <string>
using namespace std;
static map<string, long long> vars;

// Recursive-descent parser over one line.
struct Parser {
    string s;
    size_t p = 0;
    [[noreturn]] void fail(const string &why) { throw runtime_error(why + " in: " + s); }
    char peek() { while (isspace((unsigned char)s[p])) p++; return s[p]; }
    bool eat(char c) { if (peek() != c) return false; p++; return true; }
    long long checked(long long v) { if (v < INT32_MIN || v > INT32_MAX) fail("i32 overflow"); return v; }
    string word() {
        peek();
        size_t a = p;
        while (isalnum((unsigned char)s[p]) || s[p] == '_') p++;
        if (a == p) fail("syntax error");
        return s.substr(a, p - a);
    }
    long long factor() {
        if (eat('-')) return checked(-factor());
        if (eat('+')) return factor();
        if (eat('(')) { auto v = expr(); if (!eat(')')) fail("missing )"); return v; }
        string w = word();
        if (w.find_first_not_of("0123456789") == w.npos) return checked(stoll(w));
        if (!vars.count(w)) fail("undefined " + w);
        return vars[w];
    }
    long long term() {
        for (auto v = factor();;) {
            if (eat('*')) v = checked(v * factor());
            else if (eat('/')) { auto d = factor(); if (!d) fail("division by zero"); v = checked(v / d); }
            else return v;
        }
    }
    long long expr() {
        for (auto v = term();;) {
            if (eat('+')) v = checked(v + term());
            else if (eat('-')) v = checked(v - term());
            else return v;
        }
    }
};

int main() try {
    const string dir = "/home/user/rust_app/";
    ifstream in(dir + "config.expr"), prev(dir + "previous_config.txt");
    if (!in) throw runtime_error("cannot read config.expr");
    for (string line; getline(in, line);) {
        Parser ps{line};
        if (!ps.peek()) continue;
        if (ps.word() != "DEF") ps.fail("expected DEF");
        string name = ps.word();
        if (!ps.eat('=')) ps.fail("expected =");
        auto v = ps.expr();
        if (ps.peek()) ps.fail("trailing input");
        vars[name] = v;
    }
    map<string, long long> old;
    for (string line; getline(prev, line);)
        if (auto e = line.find('='); e != line.npos) old[line.substr(0, e)] = stoll(line.substr(e + 1));
    ofstream rs(dir + "src/generated_config.rs"), diff(dir + "config_diff.txt");
    for (auto &[k, v] : vars) {
        rs << "pub const " << k << ": i32 = " << v << ";\n";
        if (!old.count(k)) diff << "+ " << k << '=' << v << '\n';
        else if (old[k] != v) diff << "~ " << k << '=' << old[k] << "->" << v << '\n';
    }
    return rs.flush() && diff.flush() ? 0 : 1;
} catch (const exception &e) { cerr << e.what() << '\n'; return 1; }
E
cat > ci_pipeline.sh <<'E'
#!/bin/bash
set -euo pipefail
cd /home/user/rust_app
g++ -std=c++17 generator.cpp -o generator
./generator
cargo build
E
chmod +x ci_pipeline.sh; ./ci_pipeline.sh
