cd /home/user
cat > decrypt.cpp <<'E'
#include <cctype>
#include <fstream>
#include <iostream>
#include <string>
int main() {
    std::ifstream in("/home/user/traffic.log");
    std::string log, cipher, plain, known = "CMD_";
    std::getline(in, log, '\0');
    size_t p = log.find("X-CMD=");
    if (p == std::string::npos) return 1;
    for (p += 6; p + 1 < log.size() && isxdigit(log[p]) && isxdigit(log[p + 1]); p += 2)
        cipher += (char)std::stoi(log.substr(p, 2), nullptr, 16);
    for (size_t i = 0; i < cipher.size(); i++) plain += cipher[i] ^ (cipher[i % 4] ^ known[i % 4]);
    std::ofstream("/home/user/recovered_command.txt") << plain;
    std::cout << plain << "\n";
}
E
g++ -o decrypt decrypt.cpp && ./decrypt; echo CWE-327 > cwe.txt
