cd /home/user
cat > process_docs.cpp <<'E'
#include <algorithm>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <string>
#include <vector>
namespace fs = std::filesystem;
using std::string;

static std::vector<string> list(const string &ext) {
    std::vector<string> v;
    for (auto &e : fs::directory_iterator("."))
        if (e.is_regular_file() && (ext.empty() || e.path().extension() == ext)) v.push_back(e.path().filename());
    std::sort(v.begin(), v.end());
    return v;
}
static string pad(int n, int width) { char b[32]; snprintf(b, sizeof b, "%0*d", width, n); return b; }

int main() {
    fs::current_path("/home/user/drafts");
    fs::remove("manifest.tsv");
    // Renaming takes two passes so that no existing file is overwritten.
    auto docs = list(".txt");
    for (auto &d : docs) fs::rename(d, d + ".moving");
    int n = 0;
    for (auto &d : docs) fs::rename(d + ".moving", "doc_" + pad(++n, 2) + ".txt");
    std::vector<char> buf(100000);
    for (auto &d : list(".dat")) {
        std::ifstream in(d, std::ios::binary);
        if (!in) return 1;
        for (n = 1; in.read(buf.data(), buf.size()), in.gcount(); n++)
            if (!std::ofstream(d + ".chunk" + pad(n, 3), std::ios::binary).write(buf.data(), in.gcount()).flush()) return 1;
        fs::remove(d);
    }
    auto files = list("");
    std::ofstream manifest("manifest.tsv");
    for (auto &f : files) {
        string cmd = "sha256sum < '";
        for (char c : f) cmd += c == '\'' ? string("'\\''") : string(1, c);
        char hash[65] = {};
        FILE *p = popen((cmd + "'").c_str(), "r");
        if (!p || fread(hash, 1, 64, p) != 64) return 1;
        pclose(p);
        manifest << f << '\t' << fs::file_size(f) << '\t' << hash << '\n';
    }
}
E
g++ -std=c++17 process_docs.cpp -o process_docs && ./process_docs && (cd drafts; tar czf ../release.tar.gz *); cat drafts/manifest.tsv; tar tf release.tar.gz | wc -l
