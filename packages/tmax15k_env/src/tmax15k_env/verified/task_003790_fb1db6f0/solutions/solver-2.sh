cd /home/user; mkdir -p frames vault_mount proxy_cache/{metrics,logs}
# Frames are numbered from zero so that each number equals its time in seconds.
ffmpeg -nostdin -v error -i /app/rack_monitor.mp4 -vf fps=1 -start_number 0 frames/frame_%04d.ppm
cat > find_red.sh <<'E'
#!/bin/bash
for f in /home/user/frames/*.ppm; do
    n=${f##*_}
    tail -n +4 "$f" | od -An -v -tu1 -w3 | awk -v t=$((10#${n%.ppm})) '$1>200 && $2<50 && $3<50 {c++} END {if (c >= 10) print t}'
done > /home/user/red_alert_timestamps.txt
E
bash find_red.sh; cat red_alert_timestamps.txt
cat > alert_filter.cpp <<'E'
#include <cctype>
#include <fstream>
#include <iterator>
#include <string>
using namespace std;
static bool hex(const string &s, size_t i, size_t n) {
    for (size_t k = i; k < i + n; k++) if (k >= s.size() || !isxdigit((unsigned char)s[k])) return false;
    return true;
}
int main(int argc, char **argv) {
    if (argc != 2) return 1;
    ifstream f(argv[1], ios::binary);
    if (!f) return 1;
    string s((istreambuf_iterator<char>(f)), {});
    if (s.size() > 1000) return 1;
    // Percent and JSON escapes are decoded until nothing changes.
    for (;;) {
        if (s.find("../") != s.npos || s.find("..\\/") != s.npos || s.find("..\\\\") != s.npos || s.find('\0') != s.npos) return 1;
        string d;
        for (size_t i = 0; i < s.size(); i++) {
            if (s[i] == '%' && hex(s, i + 1, 2)) { d += (char)stoi(s.substr(i + 1, 2), 0, 16); i += 2; }
            else if (!s.compare(i, 4, "\\u00") && hex(s, i + 4, 2)) { d += (char)stoi(s.substr(i + 4, 2), 0, 16); i += 5; }
            else d += s[i];
        }
        if (d == s) return 0;
        s = d;
    }
}
E
g++ -o alert_filter alert_filter.cpp
truncate -s 50M vault.img; mkfs.ext4 -qF vault.img
ln -s /home/user/vault_mount/alerts proxy_cache/alerts
echo '/home/user/vault.img /home/user/vault_mount ext4 loop 0 0' > vault_fstab
for p in ok ..%2Fx; do echo $p | ./alert_filter /dev/stdin; echo rc $?; done
