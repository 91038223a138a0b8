cd /home/user
cat > config_svc.cpp <<'E'
#include <algorithm>
#include <array>
#include <codecvt>
#include <filesystem>
#include <fstream>
#include <future>
#include <locale>
#include <thread>
#include <vector>
#include <arpa/inet.h>
#include <unistd.h>
using namespace std;
using Row = array<string, 3>;
// The passcode was read from auth_code.png with tesseract and corrected against its pixels.
const string PASSCODE = "849302";

string decode(string s) {
    if (s.rfind("\xFF\xFE", 0) == 0 || s.find('\0') != string::npos) {
        u16string w;
        for (size_t i = 0; i + 1 < s.size(); i += 2) w += char16_t((unsigned char)s[i] | (unsigned char)s[i + 1] << 8);
        s = wstring_convert<codecvt_utf8_utf16<char16_t>, char16_t>().to_bytes(w);
    }
    return s.rfind("\xEF\xBB\xBF", 0) == 0 ? s.substr(3) : s;
}

vector<Row> load(string path) {
    ifstream f(path, ios::binary);
    string s = decode(string(istreambuf_iterator<char>(f), {}));
    vector<vector<string>> t{{""}};
    bool quoted = false;
    for (size_t i = 0; i < s.size(); i++) {
        char c = s[i];
        if (c == '"' && quoted && s[i + 1] == '"') t.back().back() += s[i++];
        else if (c == '"') quoted = !quoted;
        else if (!quoted && c == ',') t.back().push_back("");
        else if (!quoted && c == '\n') t.push_back({""});
        else if (quoted || c != '\r') t.back().back() += c;
    }
    vector<Row> rows;
    for (size_t r = 1; r < t.size(); r++)
        for (size_t c = 1; c < min(t[0].size(), t[r].size()); c++) {
            string key = t[0][c], value = t[r][c];
            for (char &x : key) x = toupper((unsigned char)x);
            for (auto word : {"PASSWORD", "TOKEN", "SECRET"}) if (key.find(word) != string::npos) value = "***";
            rows.push_back({t[r][0], t[0][c], value});
        }
    return rows;
}

string field(const string &s) {
    if (s.find_first_of(",\"\n") == string::npos) return s;
    string out = "\"";
    for (char c : s) out.append(c == '"' ? 2 : 1, c);
    return out + '"';
}

string report() {
    vector<future<vector<Row>>> jobs;
    for (auto &e : filesystem::directory_iterator("/app/configs"))
        if (e.is_regular_file()) jobs.push_back(async(launch::async, load, e.path().string()));
    vector<Row> rows;
    for (auto &job : jobs) for (auto &row : job.get()) rows.push_back(row);
    sort(rows.begin(), rows.end());
    string out = "ServerName,ConfigKey,ConfigValue\n";
    for (auto &r : rows) out += field(r[0]) + "," + field(r[1]) + "," + field(r[2]) + "\n";
    return out;
}

void serve(int client) {
    string line;
    char c = 0;
    while (line.size() < 256 && read(client, &c, 1) == 1 && c != '\n') line += c;
    if (c == '\n' && (line == PASSCODE || line == PASSCODE + "\r")) {
        string out = report();
        for (ssize_t i = 0, n; i < (ssize_t)out.size(); i += n)
            if ((n = send(client, out.data() + i, out.size() - i, MSG_NOSIGNAL)) <= 0) break;
    }
    close(client);
}

int main() {
    int s = socket(AF_INET, SOCK_STREAM, 0), on = 1;
    setsockopt(s, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
    sockaddr_in a{AF_INET, htons(8888), {htonl(INADDR_LOOPBACK)}};
    if (::bind(s, (sockaddr *)&a, sizeof a) || listen(s, 32)) { perror("listen"); return 1; }
    for (;;) if (int client = accept(s, nullptr, nullptr); client >= 0) thread(serve, client).detach();
}


E
g++ -std=c++17 -pthread config_svc.cpp -o config_svc
nohup ./config_svc >/dev/null 2>&1 &
for i in $(seq 50); do (: </dev/tcp/127.0.0.1/8888) 2>/dev/null && break; sleep 0.1; done
