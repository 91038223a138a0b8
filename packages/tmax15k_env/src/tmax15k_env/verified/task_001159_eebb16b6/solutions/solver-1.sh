#!/bin/bash
set -e
cat > /home/user/graph_analyzer.cpp <<'E'
#include <algorithm>
#include <fstream>
#include <iostream>
#include <map>
#include <set>
#include <sstream>
#include <string>
#include <vector>
using namespace std;

int main() {
    ifstream in("/home/user/network.csv");
    if (!in) { cerr << "cannot open network.csv\n"; return 1; }
    map<string, map<long long, pair<string, double>>> bySource;  // ordered by time_seq
    string line;
    getline(in, line);
    while (getline(in, line)) {
        stringstream ss(line);
        vector<string> f;
        for (string s; getline(ss, s, ',');) f.push_back(s);
        if (f.size() == 5) bySource[f[1]][stoll(f[4])] = {f[2], stod(f[3])};
    }
    map<string, vector<string>> adj;
    for (auto &[source, txs] : bySource) {
        double sum = 0;
        for (auto &[seq, tx] : txs)
            if ((sum += tx.second) > 150.0) {
                adj[source].push_back(tx.first);
                adj[tx.first].push_back(source);
            }
    }
    // Nodes are visited in lexicographic order, so the first largest component wins a tie.
    set<string> seen;
    vector<string> best;
    for (auto &node : adj) {
        if (!seen.insert(node.first).second) continue;
        vector<string> comp{node.first};
        for (size_t i = 0; i < comp.size(); i++)
            for (auto &next : adj.at(comp[i]))
                if (seen.insert(next).second) comp.push_back(next);
        if (comp.size() > best.size()) best = comp;
    }
    sort(best.begin(), best.end());
    ofstream out("/home/user/component_result.txt");
    out << best.size() << "\n";
    for (size_t i = 0; i < best.size(); i++) out << (i ? "," : "") << best[i];
    out << "\n";
}
E
g++ -O3 -std=c++17 -o /home/user/graph_analyzer /home/user/graph_analyzer.cpp
/home/user/graph_analyzer
cat /home/user/component_result.txt
