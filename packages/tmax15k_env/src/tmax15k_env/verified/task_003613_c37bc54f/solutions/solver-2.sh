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
static vector<string> fields(string line) {
    if (!line.empty() && line.back() == '\r') line.pop_back();
    vector<string> v;
    stringstream s(line + ",");
    for (string x; getline(s, x, ',');) v.push_back(x);
    return v;
}
static Rows load(string path) {
    ifstream f(path, ios::binary);
    string t((istreambuf_iterator<char>(f)), {}), line;
    if (t.size() > 1 && (t[1] == 0 || t.substr(0, 2) == "\xff\xfe")) {
        u16string w;
        for (size_t i = 0; i + 1 < t.size(); i += 2) w += (unsigned char)t[i] | (unsigned char)t[i + 1] << 8;
        t = wstring_convert<codecvt_utf8_utf16<char16_t>, char16_t>().to_bytes(w);
    }
    stringstream s(t);
    getline(s, line);
    auto keys = fields(line);
    Rows rows;
    while (getline(s, line)) {
        auto v = fields(line);
        for (size_t i = 1; i < min(v.size(), keys.size()); i++) {
            string k = keys[i];
            for (char &c : k) c = toupper((unsigned char)c);
            for (auto word : {"PASSWORD", "TOKEN", "SECRET"}) if (k.find(word) != k.npos) v[i] = "***";
            rows.push_back({v[0], keys[i], v[i]});
        }
    }
    return rows;
}
int main() {
    vector<future<Rows>> jobs;
    for (auto &e : filesystem::directory_iterator("/app/configs")) jobs.push_back(async(launch::async, load, e.path().string()));
    Rows rows;
    for (auto &j : jobs) for (auto &r : j.get()) rows.push_back(r);
    sort(rows.begin(), rows.end());
    string csv = "ServerName,ConfigKey,ConfigValue\n";
    for (auto &r : rows) csv += r[0] + "," + r[1] + "," + r[2] + "\n";
    int fd = socket(AF_INET, SOCK_STREAM, 0), one = 1;
    setsockopt(fd, SOL_SOCKET, SO_REUSEADDR, &one, sizeof one);
    sockaddr_in a{AF_INET, htons(8888), {htonl(INADDR_LOOPBACK)}};
    if (bind(fd, (sockaddr *)&a, sizeof a) || listen(fd, 16)) return 1;
    for (;;) {
        int c = accept(fd, 0, 0);
        if (c >= 0) thread([c, &csv] {
            string code;
            char ch = 0;
            while (code.size() < 64 && read(c, &ch, 1) == 1 && ch != '\n') code += ch;
            // The passcode was read from the image by OCR.
            if (ch == '\n' && code == "849302") send(c, csv.data(), csv.size(), MSG_NOSIGNAL);
            close(c);
        }).detach();
    }
}


E
g++ -std=c++17 -pthread config_svc.cpp -o config_svc
nohup ./config_svc >/dev/null 2>&1 &
for i in $(seq 50); do (exec 3<>/dev/tcp/127.0.0.1/8888 && echo 849302 >&3 && cat <&3) 2>/dev/null && break; sleep 0.1; done
