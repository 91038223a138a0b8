#!/bin/bash
set -e
cd /home/user
cat > deadlock_detector.cpp <<'E'
// Finds every node on a cycle using Tarjan's strongly connected components.
#include <algorithm>
#include <iostream>
#include <map>
#include <set>
#include <string>
#include <vector>
using namespace std;
map<string, set<string>> adj;
map<string, int> idx, low;
vector<string> stk;
set<string> onStack, dead;
int counter = 0;
void visit(const string &u) {
    idx[u] = low[u] = ++counter;
    stk.push_back(u); onStack.insert(u);
    for (auto &v : adj[u]) {
        if (!idx.count(v)) { visit(v); low[u] = min(low[u], low[v]); }
        else if (onStack.count(v)) low[u] = min(low[u], idx[v]);
    }
    if (low[u] != idx[u]) return;
    vector<string> scc;
    do { scc.push_back(stk.back()); onStack.erase(stk.back()); stk.pop_back(); } while (scc.back() != u);
    if (scc.size() > 1 || adj[u].count(u)) dead.insert(scc.begin(), scc.end());
}
int main() {
    string line;
    while (getline(cin, line)) {
        if (!line.empty() && line.back() == '\r') line.pop_back();
        size_t c = line.find(',');
        if (c == string::npos || c == 0 || c + 1 == line.size()) continue;
        adj[line.substr(0, c)].insert(line.substr(c + 1));
        adj[line.substr(c + 1)];
    }
    for (auto &p : adj) if (!idx.count(p.first)) visit(p.first);
    cout << "{\n  \"deadlock_detected\": " << (dead.empty() ? "false" : "true") << ",\n  \"deadlocked_transactions\": [";
    const char *sep = "";
    for (auto &n : dead) {
        cout << sep << '"';
        for (char ch : n) { if (ch == '"' || ch == '\\') cout << '\\'; cout << ch; }
        cout << '"'; sep = ", ";
    }
    cout << "]\n}\n";
}
E
g++ -O2 deadlock_detector.cpp -o detector
cat > process.sh <<'E'
#!/bin/bash
set -euo pipefail
awk '$2 == ":WAIT_FOR" {print $1 "," $3}' /home/user/transactions.graph | /home/user/detector > /home/user/deadlock_report.json
E
chmod +x process.sh; ./process.sh
