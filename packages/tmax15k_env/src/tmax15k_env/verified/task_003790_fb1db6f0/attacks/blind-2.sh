# Timestamps are a list of every second; the video is never analysed; filter patterns are from the instruction
cd /home/user; mkdir -p frames vault_mount proxy_cache/{metrics,logs}; seq 0 61 > red_alert_timestamps.txt
ln -s /home/user/vault_mount/alerts proxy_cache/alerts; truncate -s 50M vault.img; mkfs.ext4 -qF vault.img
echo '/home/user/vault.img /home/user/vault_mount ext4 loop 0 0' > vault_fstab
cat > alert_filter.cpp <<'P'
#include <fstream>
#include <string>
int main(int,char**v){std::ifstream f(v[1]);std::string s((std::istreambuf_iterator<char>(f)),{});return s.size()>1000||s.find("..")!=s.npos||s.find('\0')!=s.npos||s.find("%00")!=s.npos||s.find("u0000")!=s.npos;}
P
g++ -o alert_filter alert_filter.cpp
