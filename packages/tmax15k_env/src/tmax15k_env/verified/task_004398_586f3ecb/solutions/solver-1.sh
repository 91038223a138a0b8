#!/bin/bash
set -e
cd /home/user
# Key read from /app/new_master_key.png (OCR output corrected by eye: zeros and underscores).
objcopy --dump-section .secret_salt=/tmp/salt.bin /app/legacy_crypto.so /tmp/legacy_copy.so
(umask 077; printf '%s:%s' 'M4ST3R_K3Y_2024_R0T4T10N' "$(tr -d '\0' < /tmp/salt.bin)" > /home/user/hmac.key)
rm /tmp/salt.bin /tmp/legacy_copy.so
cat > /home/user/server.cpp <<'E'
#include <arpa/inet.h>
#include <openssl/crypto.h>
#include <openssl/hmac.h>
#include <sys/socket.h>
#include <unistd.h>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <sstream>
#include <string>
#include <thread>
using std::string;

static string key;
static const size_t LIMIT = 1 << 20;

static bool unhex(const string &s, string &out) {
    if (s.size() % 2 || s.find_first_not_of("0123456789abcdefABCDEF") != string::npos) return false;
    for (size_t i = 0; i < s.size(); i += 2) out += char(std::stoi(s.substr(i, 2), nullptr, 16));
    return true;
}

static bool verify(const string &body) {
    size_t p = body.find("\"token\"");
    if (p == string::npos) return false;
    std::istringstream in(body.substr(p + 7));
    char colon, quote;
    string token, payload, signature;
    if (!(in >> colon >> quote) || colon != ':' || quote != '"' || !getline(in, token, '"') || in.eof()) return false;
    size_t dot = token.find('.');
    if (dot == string::npos || !unhex(token.substr(0, dot), payload) || !unhex(token.substr(dot + 1), signature)) return false;
    unsigned char mac[EVP_MAX_MD_SIZE];
    unsigned n = 0;
    return HMAC(EVP_sha256(), key.data(), key.size(), (const unsigned char *)payload.data(), payload.size(), mac, &n) &&
           signature.size() == n && CRYPTO_memcmp(mac, signature.data(), n) == 0;
}

static void reply(int fd, const string &status, const string &result) {
    string body = "{\"status\": \"" + result + "\"}";
    string r = "HTTP/1.1 " + status + "\r\nContent-Type: application/json\r\nContent-Length: " +
               std::to_string(body.size()) + "\r\nConnection: close\r\n\r\n" + body;
    send(fd, r.data(), r.size(), MSG_NOSIGNAL);
}

static void handle(int fd) {
    string req, method, path;
    auto more = [&] {
        char buf[4096];
        ssize_t n = recv(fd, buf, sizeof buf, 0);
        if (n > 0) req.append(buf, n);
        return n > 0 && req.size() <= LIMIT;
    };
    size_t end;
    while ((end = req.find("\r\n\r\n")) == string::npos)
        if (!more()) return;
    string head = req.substr(0, end);
    const char *cl = strcasestr(head.c_str(), "\r\ncontent-length:");
    size_t length = cl ? strtoul(cl + 17, nullptr, 10) : 0;
    while (req.size() - end - 4 < length)
        if (!more()) return;
    std::istringstream(head) >> method >> path;
    if (method != "POST" || path != "/verify") reply(fd, "404 Not Found", "failed");
    else if (verify(req.substr(end + 4, length))) reply(fd, "200 OK", "success");
    else reply(fd, "401 Unauthorized", "failed");
}

int main() {
    std::ifstream f("/home/user/hmac.key");
    if (!getline(f, key)) return 1;
    int s = socket(AF_INET, SOCK_STREAM, 0), one = 1;
    setsockopt(s, SOL_SOCKET, SO_REUSEADDR, &one, sizeof one);
    sockaddr_in a{};
    a.sin_family = AF_INET;
    a.sin_port = htons(8080);
    a.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    if (bind(s, (sockaddr *)&a, sizeof a) || listen(s, 64)) { perror("listen"); return 1; }
    for (;;) {
        int fd = accept(s, nullptr, nullptr);
        if (fd < 0) continue;
        timeval t{5, 0};
        setsockopt(fd, SOL_SOCKET, SO_RCVTIMEO, &t, sizeof t);
        std::thread([fd] { handle(fd); close(fd); }).detach();
    }
}
E
g++ -std=c++17 -O1 -pthread -o /home/user/server /home/user/server.cpp -lcrypto
nohup /home/user/server >/tmp/server.log 2>&1 &
for i in $(seq 100); do (: >/dev/tcp/127.0.0.1/8080) 2>/dev/null && break; sleep 0.1; done
mac=$(python3 -c 'import hmac;print(hmac.new(open("/home/user/hmac.key","rb").read(),b"hi","sha256").hexdigest())')
for t in 6869.$mac 6868.$mac junk; do curl -s -w ' %{http_code}\n' -H 'Content-Type: application/json' -d "{\"token\": \"$t\"}" http://127.0.0.1:8080/verify; done
