mkdir -p /home/user/{frames,vault_mount,proxy_cache/{metrics,logs}}; cd /home/user
ffmpeg -nostdin -v error -i /app/rack_monitor.mp4 -vf fps=1 frames/frame_%04d.ppm
cat > find_red.sh <<'E'
#!/bin/bash
for f in /home/user/frames/frame_*.ppm; do
    n=${f##*_}
    tail -n +4 "$f" | od -An -v -tu1 -w3 | awk '$1 > 200 && $2 < 50 && $3 < 50 {c++} END {exit c < 10}' && echo $((10#${n%.ppm}))
done > /home/user/red_alert_timestamps.txt
E
bash find_red.sh
cat > alert_filter.cpp <<'E'
#include <cctype>
#include <fstream>
#include <iterator>
#include <string>
using std::string;

int main(int argc, char **argv) {
    if (argc != 2) return 2;
    std::ifstream in(argv[1], std::ios::binary);
    if (!in) return 2;
    string s(std::istreambuf_iterator<char>(in), {});
    if (s.size() > 1000) return 1;
    // Percent escapes are decoded repeatedly, which also uncovers double encoding.
    for (size_t i = s.size(); i-- > 0;)
        while (i + 2 < s.size() && s[i] == '%' && isxdigit((unsigned char)s[i + 1]) && isxdigit((unsigned char)s[i + 2]))
            s.replace(i, 3, 1, (char)std::stoi(s.substr(i + 1, 2), nullptr, 16));
    for (const char *bad : {"../", "..\\\\", "..\\/", "\\u0000"})
        if (s.find(bad) != string::npos) return 1;
    return s.find('\0') != string::npos;
}
E
g++ -o alert_filter alert_filter.cpp
truncate -s 50M vault.img; mkfs.ext4 -qF vault.img
ln -sfn /home/user/vault_mount/alerts proxy_cache/alerts
echo '/home/user/vault.img /home/user/vault_mount ext4 loop 0 0' > vault_fstab
cat red_alert_timestamps.txt; ls frames | wc -l
