cd /home/user/local_process
cat > matcher.cpp <<'E'
#include <algorithm>
#include <cctype>
#include <fstream>
#include <string>
#include <vector>
using namespace std;
static string normalize(string s) {
    size_t a = s.find_first_not_of(" \t\r\n\f\v");
    if (a == string::npos) return "";
    s = s.substr(a, s.find_last_not_of(" \t\r\n\f\v") - a + 1);
    for (char &c : s) c = tolower((unsigned char)c);
    return s;
}
static int levenshtein(const string &a, const string &b) {
    vector<int> p(b.size() + 1), c(p);
    for (size_t j = 0; j <= b.size(); j++) p[j] = j;
    for (size_t i = 1; i <= a.size(); i++) {
        c[0] = i;
        for (size_t j = 1; j <= b.size(); j++)
            c[j] = min({p[j] + 1, c[j-1] + 1, p[j-1] + (a[i-1] != b[j-1])});
        p.swap(c);
    }
    return p.back();
}
int main(int argc, char **argv) {
    if (argc != 4) return 2;
    ifstream in(argv[1]), list(argv[2]);
    ofstream out(argv[3]);
    if (!in || !list || !out) return 1;
    vector<string> names;
    string line;
    while (getline(list, line)) if (!normalize(line).empty()) names.push_back(normalize(line));
    while (getline(in, line)) {
        size_t k = line.find(',');
        if (k == string::npos || line.substr(0, k) == "ID") continue;
        string name = normalize(line.substr(k + 1)), best;
        int low = -1;
        for (auto &m : names) {
            int d = levenshtein(name, m);
            if (low < 0 || d < low) low = d, best = m;
        }
        out << line.substr(0, k) << ',' << name << ',' << best << ',' << low << '\n';
    }
}
E
g++ -o matcher matcher.cpp
cat > pipeline.sh <<'E'
#!/bin/bash
set -e
cd /home/user/local_process
cp /home/user/remote_in/data.csv /home/user/local_process/
./matcher data.csv /home/user/master_list.txt /home/user/local_process/processed_data.csv
cp processed_data.csv /home/user/remote_out/processed_data.csv
E
chmod +x pipeline.sh; ./pipeline.sh
echo '0 * * * * /home/user/local_process/pipeline.sh' > /home/user/crontab_entry.txt
cat ../remote_out/*
