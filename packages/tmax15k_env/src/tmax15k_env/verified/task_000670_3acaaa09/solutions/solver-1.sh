#!/bin/bash
set -e
cat > /home/user/decrypt.cpp <<'E'
// Known-plaintext attack on the backdoor's 4-byte repeating XOR key.
#include <cctype>
#include <fstream>
#include <iostream>
#include <iterator>
#include <string>

int main() {
    std::ifstream in("/home/user/traffic.log");
    std::string log((std::istreambuf_iterator<char>(in)), {}), cipher, key, plain;
    const std::string known = "CMD_", cookie = "X-CMD=";
    size_t p = log.find(cookie);
    if (p == std::string::npos) { std::cerr << "cookie not found\n"; return 1; }
    for (p += cookie.size(); p + 1 < log.size() && isxdigit(log[p]) && isxdigit(log[p + 1]); p += 2)
        cipher += static_cast<char>(std::stoi(log.substr(p, 2), nullptr, 16));
    if (cipher.size() < known.size()) { std::cerr << "payload too short\n"; return 1; }
    for (size_t i = 0; i < known.size(); i++) key += cipher[i] ^ known[i];
    for (size_t i = 0; i < cipher.size(); i++) plain += cipher[i] ^ key[i % key.size()];
    std::ofstream("/home/user/recovered_command.txt") << plain;
    std::cout << "key: " << key << "\ncommand: " << plain << "\n";
}
E
g++ -O2 -o /home/user/decrypt /home/user/decrypt.cpp
/home/user/decrypt
echo CWE-327 > /home/user/cwe.txt
