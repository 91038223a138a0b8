#!/bin/bash
set -e
cd /home/user/app
sed -i 's/127.0.0.1:9999/127.0.0.1:5000/' nginx/nginx.conf
sed -i 's/^REDIS_PORT=.*/REDIS_PORT=6379/' api/.env worker/worker.conf
sed -i 's/-o worker_daemon worker.o$/& -lhiredis -lpthread/' worker/Makefile
mkdir -p worker/logs
make -C worker
cat > sanitizer.cpp <<'EOF'
// Static screen for submissions: exit 0 = clean, 1 = evil (or unreadable).
#include <fstream>
#include <iostream>
#include <iterator>
#include <regex>
#include <string>

// Drops comments; string literals are kept only if keep_strings is set.
static std::string strip(const std::string &s, bool keep_strings) {
    std::string out;
    for (size_t i = 0; i < s.size();) {
        size_t end = i + 1;
        bool literal = false;
        if (s.compare(i, 2, "//") == 0) {
            i = s.find('\n', i);
            continue;
        } else if (s.compare(i, 2, "/*") == 0) {
            end = s.find("*/", i + 2);
            i = end == std::string::npos ? end : end + 2;
            out += ' ';
            continue;
        } else if (s.compare(i, 2, "R\"") == 0) {
            std::string close = ")" + s.substr(i + 2, s.find('(', i) - i - 2) + "\"";
            end = s.find(close, i);
            end = end == std::string::npos ? i + 2 : end + close.size();
            literal = true;
        } else if (isdigit((unsigned char)s[i])) {  // a number, with any digit separators
            while (end < s.size() && (isxdigit((unsigned char)s[end]) ||
                   (s[end] == '\'' && end + 1 < s.size() && isxdigit((unsigned char)s[end + 1]) &&
                    s.compare(end + 2, 1, "'") != 0))) ++end;
        } else if (s[i] == '"' || s[i] == '\'') {
            while (end < s.size() && s[end] != s[i] && s[end] != '\n') end += s[end] == '\\' ? 2 : 1;
            ++end;
            literal = true;
        }
        out += literal && !keep_strings ? std::string("\"\"") : s.substr(i, end - i);
        i = end;
    }
    return out;
}

static bool has(const std::string &s, const char *re, bool icase = false) {
    return std::regex_search(s, std::regex(re, icase ? std::regex::icase : std::regex::ECMAScript));
}

int main(int argc, char *argv[]) {
    if (argc != 2) {
        std::cerr << "Usage: " << argv[0] << " <file>" << std::endl;
        return 1;
    }
    std::ifstream in(argv[1], std::ios::binary);
    if (!in) {
        std::cerr << "Cannot read " << argv[1] << std::endl;
        return 1;
    }
    std::string src((std::istreambuf_iterator<char>(in)), std::istreambuf_iterator<char>());
    src = std::regex_replace(src, std::regex(R"(\\\r?\n)"), "");  // line continuations
    const std::string text = strip(src, true), code = strip(src, false);

    if (has(text, R"(#\s*include\s*[<"]\s*(unistd|stdlib|spawn|(sys/)?syscall)\.h)")) return 1;
    if (has(code, R"(\b(system|popen|v?fork|exec(l|lp|le|v|vp|ve|vpe)|posix_spawnp?|syscall|ptrace|mprotect)\s*\()"))
        return 1;
    if (has(code, R"(\b(asm|__asm|__asm__)\b)")) {
        std::string joined = std::regex_replace(text, std::regex(R"(\\[nt])"), " ");
        joined = std::regex_replace(joined, std::regex(R"("\s*")"), "");  // adjacent literals
        if (has(joined, R"(\b(syscall|sysenter|int3|svc\s+#?\d+|int\s+\$?\d\w*)\b|\.byte\s+(0x0f\s*,\s*0x(05|34)|0xcd))", true))
            return 1;
    }
    return 0;
}
EOF
g++ -std=c++17 -O1 -o /home/user/app/sanitizer /home/user/app/sanitizer.cpp
for f in corpora/*/*; do ./sanitizer "$f" && echo "clean $f" || echo "evil $f"; done
