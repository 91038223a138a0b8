cd /home/user
cat > analyze.cpp <<'E'
#include <deque>
#include <fstream>
#include <map>
#include <regex>
#include <string>
using namespace std;
static string subst(string s, const string &k, const string &v) {
    for (size_t p = 0; (p = s.find(k, p)) != string::npos; p += v.size()) s.replace(p, k.size(), v);
    return s;
}
int main() {
    ifstream in("/home/user/server.log");
    if (!in) return 1;
    ofstream out("/home/user/alerts.txt");
    const string t = "ALERT: {{ENDPOINT}} is experiencing degradation. Current 3-request rolling average is {{AVG}}ms.";
    regex re(R"(\[[^\]]+\] \S+ (\S+) (\d+)\s*)");
    map<string, deque<long>> win;
    smatch m;
    for (string l; getline(in, l);) {
        if (!regex_match(l, m, re)) continue;
        auto &w = win[m[1]];
        w.push_back(stol(m[2]));
        if (w.size() > 3) w.pop_front();
        if (w.size() < 3) continue;
        long a = (w[0] + w[1] + w[2]) / 3;
        if (a >= 500) out << subst(subst(t, "{{ENDPOINT}}", m[1]), "{{AVG}}", to_string(a)) << '\n';
    }
}
E
g++ -std=c++17 analyze.cpp -o analyze && ./analyze; head -15 server.log alerts.txt
