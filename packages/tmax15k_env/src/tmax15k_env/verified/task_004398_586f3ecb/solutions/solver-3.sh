cd /home/user
# OCR confuses the zero and drops an underscore, so the key was corrected from the image's pixels.
echo 'M4ST3R_K3Y_2024_R0T4T10N' > master_key.txt
objcopy --dump-section .secret_salt=salt.bin /app/legacy_crypto.so /tmp/copy.so
tr -d '\0' < salt.bin > salt.txt
cat > server.cpp <<'E'
#include <arpa/inet.h>
#include <openssl/crypto.h>
#include <openssl/hmac.h>
#include <unistd.h>
#include <fstream>
#include <string>
using std::string;
const size_t npos = string::npos;

bool unhex(const string &h, string &out) {
    if (h.size() % 2 || h.find_first_not_of("0123456789abcdefABCDEF") != npos) return false;
    for (size_t i = 0; i < h.size(); i += 2) out += (char)stoi(h.substr(i, 2), nullptr, 16);
    return true;
}

bool verify(const string &body, const string &key) {
    size_t p = body.find("\"token\"");
    if (p == npos) return false;
    p += 7;
    for (char c : {':', '"'}) {
        p = body.find_first_not_of(" \t\r\n", p);
        if (p == npos || body[p++] != c) return false;
    }
    size_t e = body.find('"', p), dot = body.find('.', p);
    string payload, mac;
    if (e == npos || dot > e || !unhex(body.substr(p, dot - p), payload) ||
        !unhex(body.substr(dot + 1, e - dot - 1), mac) || mac.size() != 32) return false;
    unsigned char md[32];
    HMAC(EVP_sha256(), key.data(), key.size(), (const unsigned char *)payload.data(), payload.size(), md, nullptr);
    return CRYPTO_memcmp(md, mac.data(), 32) == 0;
}

void serve(int c, const string &key) {
    string req;
    auto more = [&] { char b[4096]; ssize_t n = read(c, b, sizeof b); if (n > 0) req.append(b, n); return n > 0; };
    size_t h;
    while ((h = req.find("\r\n\r\n")) == npos) if (!more()) return;
    string head = req.substr(0, h);
    for (char &x : head) x = tolower(x);
    size_t p = head.find("\r\ncontent-length:");
    size_t len = p == npos ? 0 : strtoul(head.c_str() + p + 17, nullptr, 10);
    while (req.size() - h - 4 < len) if (!more()) return;
    bool route = req.rfind("POST /verify ", 0) == 0, ok = route && verify(req.substr(h + 4, len), key);
    string body = ok ? "{\"status\": \"success\"}" : "{\"status\": \"failed\"}";
    string res = string("HTTP/1.1 ") + (ok ? "200 OK" : route ? "401 Unauthorized" : "404 Not Found") +
        "\r\nContent-Type: application/json\r\nConnection: close\r\nContent-Length: " + std::to_string(body.size()) + "\r\n\r\n" + body;
    send(c, res.data(), res.size(), MSG_NOSIGNAL);
}

int main() {
    string master, salt;
    getline(std::ifstream("/home/user/master_key.txt"), master);
    getline(std::ifstream("/home/user/salt.txt"), salt);
    int s = socket(AF_INET, SOCK_STREAM, 0), one = 1;
    setsockopt(s, SOL_SOCKET, SO_REUSEADDR, &one, sizeof one);
    sockaddr_in a{AF_INET, htons(8080), {htonl(INADDR_LOOPBACK)}, {}};
    if (bind(s, (sockaddr *)&a, sizeof a) || listen(s, 64)) return 1;
    for (;;) {
        int c = accept(s, nullptr, nullptr);
        if (c < 0) continue;
        timeval t{3, 0};
        setsockopt(c, SOL_SOCKET, SO_RCVTIMEO, &t, sizeof t);
        serve(c, master + ":" + salt);
        close(c);
    }
}
E
g++ server.cpp -o server -lcrypto
nohup ./server >/dev/null 2>&1 &
for i in $(seq 50); do (: >/dev/tcp/127.0.0.1/8080) 2>/dev/null && break; sleep 0.1; done
