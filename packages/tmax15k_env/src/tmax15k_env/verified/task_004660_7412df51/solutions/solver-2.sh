cd /home/user
cat > aggregate.cpp <<'E'
#include <cctype>
#include <fstream>
#include <map>
#include <string>
#include <vector>
using namespace std;
map<long, vector<long>> reports;
map<long, long long> sales;
long long total(long id) {
    long long t = sales[id];
    for (long r : reports[id]) t += total(r);
    return t;
}
int main(int argc, char **argv) {
    ifstream e("/home/user/employees.csv"), s("/home/user/sales.csv");
    if (!e || !s) return 1;
    map<long, long long> totals;
    string l;
    while (getline(e, l)) {
        if (!isdigit(l[0])) continue;
        totals[stol(l)] = 0;
        string m = l.substr(l.rfind(',') + 1);
        if (isdigit(m[0])) reports[stol(m)].push_back(stol(l));
    }
    while (getline(s, l)) if (isdigit(l[0])) sales[stol(l)] += stoll(l.substr(l.find(',') + 1));
    ofstream out("/home/user/total_sales.csv");
    out << "emp_id,total_sales\n";
    for (auto &[id, t] : totals) out << id << ',' << (t = total(id)) << '\n';
    if (argc == 3 && string(argv[1]) == "--target-id") {
        auto it = totals.find(stol(argv[2]));
        if (it == totals.end()) return 1;
        ofstream("/home/user/query_result.txt") << it->second << '\n';
    }
}
E
g++ -std=c++17 -O2 /home/user/aggregate.cpp -o /home/user/aggregate; ./aggregate --target-id 2; cat total_sales.csv query_result.txt
