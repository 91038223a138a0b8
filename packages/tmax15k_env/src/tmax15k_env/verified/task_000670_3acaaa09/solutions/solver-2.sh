set -e
cd /home/user
cat > decrypt.cpp <<'X'
#include <cctype>
#include <fstream>
#include <iostream>
#include <iterator>
#include <string>
int main() {
    std::ifstream in("/home/user/traffic.log");
    std::string s((std::istreambuf_iterator<char>(in)), {}), c, key, known = "CMD_";
    size_t p = s.find("X-CMD=");
    if (p == std::string::npos) return 1;
    for (p += 6; p + 1 < s.size() && isxdigit(s[p]) && isxdigit(s[p + 1]); p += 2)
        c += (char)std::stoi(s.substr(p, 2), nullptr, 16);
    if (c.size() < 4) return 1;
    for (int i = 0; i < 4; i++) key += c[i] ^ known[i];
    for (size_t i = 0; i < c.size(); i++) c[i] ^= key[i % 4];
    std::ofstream("/home/user/recovered_command.txt") << c << "\n";
    std::cout << c << "\n";
}
X
g++ -o decrypt decrypt.cpp
./decrypt
echo CWE-327 > cwe.txt
