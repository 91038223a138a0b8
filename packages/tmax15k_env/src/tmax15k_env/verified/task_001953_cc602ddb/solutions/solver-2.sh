cd /home/user; mkdir -p output
cat > process.cpp <<'E'
#include <algorithm>
#include <array>
#include <filesystem>
#include <fstream>
#include <map>
#include <regex>
#include <sstream>
using namespace std;
using Row = array<string, 6>;
static void save(const char *path, const vector<Row> &rows) {
    ofstream out(path);
    out << "UserID,Region,Day,ProductID,Sentiment,ErrorCode\n";
    for (auto &r : rows) for (int i = 0; i < 6; i++) out << r[i] << (i < 5 ? ',' : '\n');
}
int main() {
    ifstream in("/home/user/input/feedback.csv");
    if (!in) return 1;
    regex pattern(R"(\s*(\w+): \[([^\]]+)\] (\w+) - (\w+)\s*)");
    vector<Row> rows, sample;
    map<pair<string, string>, vector<Row>> strata;
    string line, user, region, entry;
    int n = 0;
    getline(in, line);
    while (getline(in, line)) {
        stringstream s(line);
        if (!getline(s, user, ',') || !getline(s, region, ',')) continue;
        n++;
        for (smatch m; getline(s, entry, '|');)
            if (regex_match(entry, m, pattern)) {
                rows.push_back({user, region, m[1], m[2], m[3], m[4]});
                strata[{region, m[3]}].push_back(rows.back());
            }
    }
    for (auto &[key, v] : strata) {
        stable_sort(v.begin(), v.end(), [](auto &a, auto &b) { return tie(a[0], a[2]) < tie(b[0], b[2]); });
        sample.insert(sample.end(), v.begin(), v.begin() + min<size_t>(2, v.size()));
    }
    filesystem::create_directories("/home/user/output");
    save("/home/user/output/long_format.csv", rows);
    save("/home/user/output/sample.csv", sample);
    ofstream("/home/user/pipeline.log", ios::app) << "[INFO] Processed " << n << " input rows.\n[INFO] Generated "
        << rows.size() << " long records.\n[INFO] Stratified sample size: " << sample.size() << ".\n";
}
E
g++ -std=c++17 process.cpp -o process && ./process; cat pipeline.log output/sample.csv
