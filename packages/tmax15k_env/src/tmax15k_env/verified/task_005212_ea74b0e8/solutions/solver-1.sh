#!/bin/bash
set -e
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
using Vars = map<string, long long>;

// Recursive-descent evaluator for one line.
struct Parser {
    const string &s;
    const Vars &vars;
    size_t p = 0;

    [[noreturn]] void fail(const string &why) { throw runtime_error(why + " in: " + s); }
    bool done() { while (p < s.size() && isspace((unsigned char)s[p])) p++; return p == s.size(); }
    bool eat(char c) { if (done() || s[p] != c) return false; p++; return true; }
    long long fit(long long v) { if (v < INT32_MIN || v > INT32_MAX) fail("i32 overflow"); return v; }
    string word() {
        done();
        size_t start = p;
        while (p < s.size() && (isalnum((unsigned char)s[p]) || s[p] == '_')) p++;
        if (p == start) fail("syntax error");
        return s.substr(start, p - start);
    }
    long long factor() {
        if (eat('-')) return fit(-factor());
        if (eat('+')) return factor();
        if (eat('(')) { long long v = expr(); if (!eat(')')) fail("missing )"); return v; }
        string w = word();
        if (w.find_first_not_of("0123456789") == string::npos) return fit(stoll(w));
        if (!vars.count(w)) fail("undefined variable " + w);
        return vars.at(w);
    }
    long long term() {
        for (long long v = factor();;) {
            if (eat('*')) v = fit(v * factor());
            else if (eat('/')) { long long d = factor(); if (!d) fail("division by zero"); v = fit(v / d); }
            else return v;
        }
    }
    long long expr() {
        for (long long v = term();;) {
            if (eat('+')) v = fit(v + term());
            else if (eat('-')) v = fit(v - term());
            else return v;
        }
    }
};

int main() try {
    const string dir = "/home/user/rust_app/";
    ifstream config(dir + "config.expr"), previous(dir + "previous_config.txt");
    if (!config || !previous) throw runtime_error("cannot open input files");
    Vars vars, old;
    for (string line; getline(config, line);) {
        Parser in{line, vars};
        if (in.done()) continue;
        if (in.word() != "DEF") in.fail("expected DEF");
        string name = in.word();
        if (!in.eat('=')) in.fail("expected =");
        long long value = in.expr();
        if (!in.done()) in.fail("trailing input");
        vars[name] = value;
    }
    for (string line; getline(previous, line);)
        if (size_t eq = line.find('='); eq != string::npos) old[line.substr(0, eq)] = stoll(line.substr(eq + 1));

    ofstream rs(dir + "src/generated_config.rs"), diff(dir + "config_diff.txt");
    for (auto &[name, value] : vars) {
        rs << "pub const " << name << ": i32 = " << value << ";\n";
        if (!old.count(name)) diff << "+ " << name << "=" << value << "\n";
        else if (old[name] != value) diff << "~ " << name << "=" << old[name] << "->" << value << "\n";
    }
    if (!rs.flush() || !diff.flush()) throw runtime_error("cannot write output files");
} catch (const exception &e) {
    cerr << e.what() << "\n";
    return 1;
}
E
cat > ci_pipeline.sh <<'E'
#!/bin/bash
set -euo pipefail
cd /home/user/rust_app
g++ -std=c++17 -Wall -o generator generator.cpp
./generator
cargo build
E
chmod +x ci_pipeline.sh
/home/user/rust_app/ci_pipeline.sh
cat config_diff.txt; target/debug/rust_app
