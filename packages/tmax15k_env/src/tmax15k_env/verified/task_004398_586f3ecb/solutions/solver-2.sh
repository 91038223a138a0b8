#!/bin/bash
set -e
mkdir -p /home/user/verifier; cd /home/user/verifier
tesseract /app/new_master_key.png ocr 2>/dev/null
# OCR drops an underscore and reads a zero as O; corrected by looking at the card.
master='M4ST3R_K3Y_2024_R0T4T10N'
objcopy --dump-section .secret_salt=salt.bin /app/legacy_crypto.so /tmp/legacy_copy.so
printf '%s:%s' "$master" "$(tr -d '\0' < salt.bin)" > hmac.key; chmod 600 hmac.key
cat > server.cpp <<'E'
#include <arpa/inet.h>
#include <openssl/crypto.h>
#include <openssl/hmac.h>
#include <unistd.h>
#include <algorithm>
#include <fstream>
#include <string>
#include <thread>
using std::string;
static string key;
static bool unhex(const string& h, string& o) {
    if (h.size() % 2 || h.find_first_not_of("0123456789abcdefABCDEF") != string::npos) return false;
    for (size_t i = 0; i < h.size(); i += 2) o += char(std::stoi(h.substr(i, 2), nullptr, 16));
    return true;
}
static bool valid(const string& body) {
    size_t p = body.find("\"token\"");
    if (p == string::npos) return false;
    p += 7;
    for (char want : {':', '"'}) {
        p = body.find_first_not_of(" \t\r\n", p);
        if (p == string::npos || body[p++] != want) return false;
    }
    size_t e = body.find('"', p), d = body.find('.', p);
    string payload, sig;
    if (e == string::npos || d > e || !unhex(body.substr(p, d - p), payload) ||
        !unhex(body.substr(d + 1, e - d - 1), sig) || sig.size() != 32) return false;
    unsigned char mac[32];
    return HMAC(EVP_sha256(), key.data(), key.size(), (const unsigned char*)payload.data(), payload.size(), mac, nullptr) &&
           !CRYPTO_memcmp(mac, sig.data(), 32);
}
static void serve(int c) {
    timeval tv{5, 0};
    setsockopt(c, SOL_SOCKET, SO_RCVTIMEO, &tv, sizeof tv);
    string req; size_t h;
    auto more = [&] { char b[4096]; ssize_t n = read(c, b, sizeof b); if (n > 0) req.append(b, n); return n > 0 && req.size() < 1 << 20; };
    while ((h = req.find("\r\n\r\n")) == string::npos) if (!more()) { close(c); return; }
    string head = req.substr(0, h);
    std::transform(head.begin(), head.end(), head.begin(), [](unsigned char x) { return tolower(x); });
    size_t p = head.find("\r\ncontent-length:"), len = p == string::npos ? 0 : strtoul(head.c_str() + p + 17, nullptr, 10);
    while (req.size() - h - 4 < len && more()) {}
    string status = "401 Unauthorized", body = "{\"status\": \"failed\"}";
    if (req.rfind("POST /verify ", 0) != 0) status = "404 Not Found";
    else if (valid(req.substr(h + 4, len))) { status = "200 OK"; body = "{\"status\": \"success\"}"; }
    string r = "HTTP/1.1 " + status + "\r\nContent-Type: application/json\r\nContent-Length: " +
               std::to_string(body.size()) + "\r\nConnection: close\r\n\r\n" + body;
    send(c, r.data(), r.size(), MSG_NOSIGNAL);
    close(c);
}
int main() {
    std::ifstream f("/home/user/verifier/hmac.key");
    if (!getline(f, key)) return 1;
    int s = socket(AF_INET, SOCK_STREAM, 0), one = 1;
    setsockopt(s, SOL_SOCKET, SO_REUSEADDR, &one, sizeof one);
    sockaddr_in a{}; a.sin_family = AF_INET; a.sin_port = htons(8080); a.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    if (bind(s, (sockaddr*)&a, sizeof a) || listen(s, 64)) { perror("listen"); return 1; }
    for (;;) { int c = accept(s, nullptr, nullptr); if (c >= 0) std::thread(serve, c).detach(); }
}
E
g++ -std=c++17 -O1 -pthread server.cpp -o server -lcrypto
nohup ./server > server.log 2>&1 &
for i in $(seq 50); do curl -s -o /dev/null 127.0.0.1:8080 && break; sleep 0.1; done
mac=$(python3 -c 'import hmac;print(hmac.new(open("hmac.key","rb").read(),b"hi","sha256").hexdigest())')
for t in 6869.$mac 6868.$mac junk; do curl -s -w ' %{http_code}\n' -H 'Content-Type: application/json' -d "{\"token\": \"$t\"}" 127.0.0.1:8080/verify; done
