cd /home/user
# The recording spells the passphrase in the phonetic alphabet.
install -m 600 /app/compromised_id_rsa decrypted_id_rsa
ssh-keygen -p -P atd97 -N '' -m PEM -f decrypted_id_rsa
chmod 600 decrypted_id_rsa
cat > sanitizer.cpp <<'E'
// Exits with 1 if the JSON on standard input holds a shell injection or an XSS vector.
#include <cctype>
#include <iostream>
#include <iterator>
#include <regex>
#include <string>
using namespace std;

static bool xss(const string &v, bool strict) {
    static const regex re(R"(<\s{0,9}/?\s{0,9}(script|iframe|svg|object|embed)|(java|vb)script\s{0,9}:|data:text/html|\bon(error|load|click|focus|blur|toggle|mouse[a-z]{1,9}|key[a-z]{1,9})\s{0,9}=|\b(alert|eval)\(|document\.cookie)");
    static const regex tag(R"(<[a-z/!]|(&lt;|%3c|&#60;|&#x3c;)/?(script|img|svg|iframe))");
    return regex_search(v, re) || (strict && regex_search(v, tag));
}

static bool shell(const string &v, bool strict) {
    static const regex re(R"(\$\(|/dev/tcp/|/etc/(passwd|shadow)|\brm -rf|\bnc -e|\bbash -i|/bin/(ba)?sh\b)");
    return regex_search(v, re) || (strict && v.find_first_of(";|&`$<>\n\r") != string::npos);
}

int main() {
    string in((istreambuf_iterator<char>(cin)), {}), key;
    for (size_t i = 0; i < in.size(); i++) {
        if (in[i] != '"') continue;
        string v;
        for (i++; i < in.size() && in[i] != '"'; i++) {
            char c = in[i];
            if (c == '\\' && i + 1 < in.size()) {
                c = in[++i];
                if (c == 'n') c = '\n';
                else if (c == 'r') c = '\r';
                else if (c == 't' || c == 'b' || c == 'f') c = ' ';
                else if (c == 'u' && i + 4 < in.size()) {
                    long u = strtol(in.substr(i + 1, 4).c_str(), nullptr, 16);
                    c = u < 128 ? u : '?';
                    i += 4;
                }
            }
            v += tolower((unsigned char)c);
        }
        size_t next = in.find_first_not_of(" \t\r\n", i + 1);
        if (next != string::npos && in[next] == ':') key = v;
        else if (shell(v, key == "cmd_exec") || xss(v, key == "user_profile_xss")) return 1;
    }
    return 0;
}
E
g++ -o sanitizer sanitizer.cpp
for p in '{"cmd_exec":"ls; id"}' '{"user_profile_xss":"\u003cscript>"}' '{"cmd_exec":"ls","user_profile_xss":"hi"}'; do echo "$p" | ./sanitizer; echo $?; done; head -1 decrypted_id_rsa
