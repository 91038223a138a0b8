cd /home/user
sed -i -e 's|^C:\\dataset\\|/home/user/dataset/|' -e 's|\\|/|g' -e 's/\r$//' dataset/files.txt
cat > parser.cpp <<'EOF'
#include <cstdio>
#include <fstream>
#include <string>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>
using namespace std;

static unsigned long long little(const char *p, int n) {
    unsigned long long v = 0;
    while (n--) v = v << 8 | (unsigned char)p[n];
    return v;
}

static string sha256(const string &path) {
    string cmd = "sha256sum < '";
    for (char c : path) cmd += c == '\'' ? string("'\\''") : string(1, c);
    FILE *p = popen((cmd + "'").c_str(), "r");
    if (!p) return "";
    char buf[64];
    size_t n = fread(buf, 1, 64, p);
    pclose(p);
    return string(buf, n);
}

int main() {
    ifstream config("/home/user/dataset/config.ini"), list("/home/user/dataset/files.txt");
    string line, magic;
    while (getline(config, line))
        if (line.rfind("MAGIC_BYTES=", 0) == 0) magic = line.substr(12, 4);
    int fd = open("/home/user/manifest.csv", O_WRONLY | O_CREAT | O_APPEND, 0644);
    if (fd < 0 || magic.empty() || !list) return 1;
    while (getline(list, line)) {
        ifstream f(line, ios::binary);
        char h[16];
        if (!f.read(h, 16) || string(h, 4) != magic) continue;
        string sum = sha256(line);
        if (sum.size() != 64) return 1;
        string row = line.substr(line.rfind('/') + 1) + "," + to_string(little(h + 4, 4)) + "," + to_string(little(h + 8, 8)) + "," + sum + "\n";
        if (flock(fd, LOCK_EX) || write(fd, row.data(), row.size()) != (ssize_t)row.size()) return 1;
        flock(fd, LOCK_UN);
    }
    return close(fd);
}
EOF
g++ -o parser parser.cpp && ./parser; cat manifest.csv
