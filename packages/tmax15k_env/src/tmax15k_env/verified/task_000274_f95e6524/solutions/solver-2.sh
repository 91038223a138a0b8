cd /home/user/workspace
cat > sanitizer.c <<'EOF'
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(void) {
    unsigned char raw[4096];
    char out[4097];
    size_t end = fread(raw, 1, sizeof raw, stdin), i = 0, n = 0;
    while (i < end && isspace(raw[i])) i++;
    while (end > i && isspace(raw[end - 1])) end--;
    for (; i < end; i++) {
        if (raw[i] == '%' && i + 2 < end && isxdigit(raw[i + 1]) && isxdigit(raw[i + 2])) {
            char hex[3] = {raw[i + 1], raw[i + 2], 0};
            out[n++] = strtol(hex, NULL, 16);
            i += 2;
        } else {
            out[n++] = raw[i] == '+' ? ' ' : raw[i];
        }
    }
    out[n] = 0;
    if (strlen(out) != n || strpbrk(out, "<>") || strstr(out, "../")) {
        puts("REJECTED");
        return 1;
    }
    printf("ACCEPTED: %s\n", out);
    return 0;
}
EOF
gcc -O2 -o sanitizer sanitizer.c
sed -i 's|^FILTER_BIN=.*|FILTER_BIN=/home/user/workspace/sanitizer|' config.env
# The handed-out scripts hold a literal backslash and n where their first line should end.
for s in start_services run_corpus_tests generate_report; do sed -i '1s/\\n/\n/' $s.sh; bash $s.sh; done
for t in 'a+b%41' '%2e./' 'a%00' '5%'; do echo "$t" | ./sanitizer; done; cat test_report.log
