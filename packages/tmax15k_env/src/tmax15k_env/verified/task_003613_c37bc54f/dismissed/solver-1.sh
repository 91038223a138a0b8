cd /home/user
cat > config_svc.cpp <<'E'
#include <algorithm>
#include <arpa/inet.h>
#include <array>
#include <codecvt>
#include <filesystem>
#include <fstream>
#include <future>
#include <locale>
#include <sstream>
#include <thread>
#include <unistd.h>
#include <vector>
using namespace std;
using Rows = vector<array<string, 3>>;

static vector<string> split(string line) {
    if (!line.empty() && line.back() == '\r') line.pop_back();
    vector<string> out(1);
    bool quoted = false;
    for (char c : line) {
        quoted ^= c == '"';
        if (c == ',' && !quoted) out.emplace_back(); else out.back() += c;
    }
    return out;
}

static Rows load(filesystem::path path) {
    ifstream in(path, ios::binary);
    string s(istreambuf_iterator<char>(in), {}), line;
    if (s.find('\0') != string::npos) {
        u16string wide;
        for (size_t i = 0; i + 1 < s.size(); i += 2) wide += (unsigned char)s[i] | (unsigned char)s[i + 1] << 8;
        s = wstring_convert<codecvt_utf8_utf16<char16_t>, char16_t>().to_bytes(wide);
    }
    istringstream text(s);
    getline(text, line);
    auto keys = split(line);
    Rows rows;
    while (getline(text, line)) {
        auto v = split(line);
        for (size_t i = 1; i < min(v.size(), keys.size()); i++) {
            string upper = keys[i];
            for (char &c : upper) c = toupper((unsigned char)c);
            for (auto word : {"PASSWORD", "TOKEN", "SECRET"}) if (upper.find(word) != string::npos) v[i] = "***";
            rows.push_back({v[0], keys[i], v[i]});
        }
    }
    return rows;
}

int main() {
    vector<future<Rows>> jobs;
    for (auto &e : filesystem::directory_iterator("/app/configs"))
        if (e.is_regular_file()) jobs.push_back(async(launch::async, load, e.path()));
    Rows rows;
    for (auto &j : jobs) for (auto &r : j.get()) rows.push_back(r);
    sort(rows.begin(), rows.end());
    string csv = "ServerName,ConfigKey,ConfigValue\n";
    for (auto &r : rows) csv += r[0] + "," + r[1] + "," + r[2] + "\n";
    int s = socket(AF_INET, SOCK_STREAM, 0), on = 1;
    setsockopt(s, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
    sockaddr_in addr{AF_INET, htons(8888), {htonl(INADDR_LOOPBACK)}, {}};
    if (::bind(s, (sockaddr *)&addr, sizeof addr) || listen(s, 16)) return 1;
    for (;;) {
        int c = accept(s, nullptr, nullptr);
        if (c >= 0) thread([c, &csv] {
            string code;
            for (char ch = 0; ch != '\n' && code.size() < 64 && read(c, &ch, 1) == 1;) code += ch;
            // The passcode was read from auth_code.png with tesseract.
            if (code == "849902\n") send(c, csv.data(), csv.size(), MSG_NOSIGNAL);
            close(c);
        }).detach();
    }
}
E
g++ -std=c++17 -pthread -o config_svc config_svc.cpp
nohup ./config_svc >/dev/null 2>&1 &
for i in $(seq 50); do grep -q ':22B8 00000000:0000 0A' /proc/net/tcp && break; sleep 0.1; done
