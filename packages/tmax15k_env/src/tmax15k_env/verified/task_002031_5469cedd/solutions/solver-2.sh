#!/bin/bash
set -e
cd /home/user
cat > /home/user/deadlock_detector.cpp <<'E'
#include <cstdio>
#include <iostream>
#include <map>
#include <set>
#include <string>
#include <vector>
using namespace std;

// Tarjan's strongly connected components.
struct Node { set<string> out; int index = 0, low = 0; bool open = false; };
static map<string, Node> graph;
static vector<string> pending;
static set<string> deadlocked;
static int counter;

static void visit(const string &name) {
    Node &n = graph[name];
    n.index = n.low = ++counter;
    n.open = true;
    size_t base = pending.size();
    pending.push_back(name);
    for (auto &t : n.out) {
        Node &m = graph[t];
        if (!m.index) { visit(t); n.low = min(n.low, m.low); }
        else if (m.open) n.low = min(n.low, m.index);
    }
    if (n.low != n.index) return;
    bool cyclic = pending.size() - base > 1 || n.out.count(name);
    for (; pending.size() > base; pending.pop_back()) {
        graph[pending.back()].open = false;
        if (cyclic) deadlocked.insert(pending.back());
    }
}

int main() {
    for (string line; getline(cin, line);) {
        if (!line.empty() && line.back() == '\r') line.pop_back();
        size_t c = line.find(',');
        if (c == line.npos || c == 0 || c + 1 == line.size()) continue;
        graph[line.substr(0, c)].out.insert(line.substr(c + 1));
    }
    for (auto &kv : graph) if (!kv.second.index) visit(kv.first);
    printf("{\n  \"deadlock_detected\": %s,\n  \"deadlocked_transactions\": [", deadlocked.empty() ? "false" : "true");
    const char *sep = "";
    for (auto &name : deadlocked) {
        printf("%s\"", sep);
        for (unsigned char ch : name) printf(ch < 32 || ch == '"' || ch == '\\' ? "\\u%04x" : "%c", ch);
        putchar('"');
        sep = ", ";
    }
    puts("]\n}");
}
E
g++ -o /home/user/detector /home/user/deadlock_detector.cpp
cat > /home/user/process.sh <<'E'
#!/bin/bash
set -euo pipefail
awk '$2 == ":WAIT_FOR" {print $1 "," $3}' /home/user/transactions.graph | /home/user/detector > /home/user/deadlock_report.json
E
chmod +x /home/user/process.sh; /home/user/process.sh
