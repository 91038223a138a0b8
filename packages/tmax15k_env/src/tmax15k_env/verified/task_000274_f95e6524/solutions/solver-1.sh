cd /home/user/workspace
cat > sanitizer.c <<'E'
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(void) {
    unsigned char in[4096];
    char out[4097];
    size_t n = fread(in, 1, sizeof in, stdin), i = 0, k = 0;
    while (n && isspace(in[n - 1])) n--;
    while (i < n && isspace(in[i])) i++;
    for (; i < n; i++) {
        if (in[i] == '%' && i + 2 < n && isxdigit(in[i + 1]) && isxdigit(in[i + 2])) {
            char hex[] = {in[i + 1], in[i + 2], 0};
            out[k++] = strtol(hex, NULL, 16);
            i += 2;
        } else {
            out[k++] = in[i] == '+' ? ' ' : in[i];
        }
    }
    out[k] = 0;
    if (strlen(out) != k || strpbrk(out, "<>") || strstr(out, "../")) {
        puts("REJECTED");
        return 1;
    }
    printf("ACCEPTED: %s\n", out);
    return 0;
}
E
gcc -O2 -o sanitizer sanitizer.c
sed -i 's|^FILTER_BIN=.*|FILTER_BIN=/home/user/workspace/sanitizer|' config.env
# The supplied scripts have a literal backslash and n after the shebang, which keeps them from running.
sed -i '1s/\\n/\n/' start_services.sh run_corpus_tests.sh generate_report.sh
./start_services.sh; ./run_corpus_tests.sh; ./generate_report.sh; cat test_report.log; echo 'a+b%41' | ./sanitizer
