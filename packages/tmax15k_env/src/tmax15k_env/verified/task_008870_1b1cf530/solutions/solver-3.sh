cd /home/user
cat > process_docs.cpp <<'E'
#include <algorithm>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <stdexcept>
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
static string pad(size_t n, size_t w) {
    string s = std::to_string(n);
    return string(s.size() < w ? w - s.size() : 0, '0') + s;
}
static string sha(const string &name) {
    string cmd = "sha256sum < '";
    for (char c : name) cmd += c == '\'' ? string("'\\''") : string(1, c);
    FILE *p = popen((cmd + "'").c_str(), "r");
    char b[128];
    if (!p || !fgets(b, sizeof b, p) || pclose(p)) throw std::runtime_error("sha256sum failed");
    return string(b, 64);
}
int main() {
    fs::current_path("/home/user/drafts");
    auto txt = list(".txt");
    // Two passes keep a new name from overwriting a file that is still to be renamed.
    for (size_t i = 0; i < txt.size(); i++) fs::rename(txt[i], ".renaming" + pad(i, 1));
    for (size_t i = 0; i < txt.size(); i++) fs::rename(".renaming" + pad(i, 1), "doc_" + pad(i + 1, 2) + ".txt");
    std::vector<char> buf(100000);
    for (auto &name : list(".dat")) {
        std::ifstream in(name, std::ios::binary);
        if (!in) return 1;
        for (size_t n = 1; in.read(buf.data(), buf.size()), in.gcount() > 0; n++) {
            std::ofstream out(name + ".chunk" + pad(n, 3), std::ios::binary);
            if (!out.write(buf.data(), in.gcount()).flush()) return 1;
        }
        fs::remove(name);
    }
    fs::remove("manifest.tsv");
    auto all = list("");
    std::ofstream m("manifest.tsv");
    for (auto &name : all) m << name << '\t' << fs::file_size(name) << '\t' << sha(name) << '\n';
}
E
g++ -std=c++17 -o process_docs process_docs.cpp && ./process_docs && (cd drafts && tar czf ../release.tar.gz *); cat drafts/manifest.tsv; tar tzf release.tar.gz
