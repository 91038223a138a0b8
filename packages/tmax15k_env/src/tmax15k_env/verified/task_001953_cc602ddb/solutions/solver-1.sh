cd /home/user
cat > process.cpp <<'E'
#include <algorithm>
#include <array>
#include <filesystem>
#include <fstream>
#include <map>
#include <regex>
#include <sstream>
#include <tuple>
using namespace std;
using Record = array<string, 6>;

static void put(ostream &out, const Record &r) {
    for (int i = 0; i < 6; i++) out << r[i] << (i < 5 ? ',' : '\n');
}

int main() {
    ifstream in("/home/user/input/feedback.csv");
    if (!in) return 1;
    filesystem::create_directories("/home/user/output");
    ofstream all("/home/user/output/long_format.csv"), sample("/home/user/output/sample.csv");
    const Record header{"UserID", "Region", "Day", "ProductID", "Sentiment", "ErrorCode"};
    put(all, header);
    put(sample, header);
    const regex pattern(R"(\s*(\w+): \[([^\]]+)\] (\w+) - (\w+)\s*)");
    map<pair<string, string>, vector<Record>> strata;
    int rows = 0, records = 0, sampled = 0;
    string line, user, region, entry;
    for (getline(in, line); getline(in, line);) {
        istringstream s(line);
        if (!getline(s, user, ',') || !getline(s, region, ',')) continue;
        rows++;
        for (smatch m; getline(s, entry, '|');) {
            if (!regex_match(entry, m, pattern)) continue;
            Record r{user, region, m[1], m[2], m[3], m[4]};
            put(all, r);
            strata[{region, r[4]}].push_back(r);
            records++;
        }
    }
    for (auto &[key, v] : strata) {
        stable_sort(v.begin(), v.end(), [](auto &a, auto &b) { return tie(a[0], a[2]) < tie(b[0], b[2]); });
        for (size_t i = 0; i < v.size() && i < 2; i++, sampled++) put(sample, v[i]);
    }
    ofstream("/home/user/pipeline.log", ios::app) << "[INFO] Processed " << rows << " input rows.\n[INFO] Generated "
        << records << " long records.\n[INFO] Stratified sample size: " << sampled << ".\n";
}
E
g++ -std=c++17 -o process process.cpp && ./process; cat pipeline.log output/sample.csv
