set -e
cd /home/user
cat > graph_analyzer.cpp <<'X'
#include <algorithm>
#include <fstream>
#include <map>
#include <set>
#include <sstream>
#include <string>
#include <vector>
using namespace std;
struct Tx { string to; double amount; long long seq; };
int main() {
    ifstream in("/home/user/network.csv");
    if (!in) return 1;
    string line;
    getline(in, line);
    map<string, vector<Tx>> by;
    while (getline(in, line)) {
        stringstream ss(line);
        vector<string> f;
        for (string x; getline(ss, x, ',');) f.push_back(x);
        if (f.size() >= 5) by[f[1]].push_back({f[2], stod(f[3]), stoll(f[4])});
    }
    map<string, vector<string>> adj;
    for (auto &[s, v] : by) {
        sort(v.begin(), v.end(), [](auto &a, auto &b) { return a.seq < b.seq; });
        double sum = 0;
        for (auto &t : v)
            if ((sum += t.amount) > 150.0 + 1e-9) { adj[s].push_back(t.to); adj[t.to].push_back(s); }
    }
    set<string> seen;
    vector<string> best;
    for (auto &e : adj) {
        if (!seen.insert(e.first).second) continue;
        vector<string> c{e.first};
        for (size_t i = 0; i < c.size(); i++)
            for (auto &n : adj.at(c[i])) if (seen.insert(n).second) c.push_back(n);
        if (c.size() > best.size()) best = c;
    }
    sort(best.begin(), best.end());
    ofstream out("/home/user/component_result.txt");
    out << best.size() << "\n";
    for (size_t i = 0; i < best.size(); i++) out << (i ? "," : "") << best[i];
    out << "\n";
}
X
g++ -O3 -std=c++17 -o /home/user/graph_analyzer /home/user/graph_analyzer.cpp
./graph_analyzer
cat component_result.txt
