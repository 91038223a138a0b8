#!/bin/bash
set -euo pipefail
cat > /home/user/align_hash.c <<'EOF'
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static unsigned long djb2(const char *s) {
    unsigned long hash = 5381;
    while (*s) hash = hash * 33 + (unsigned char)*s++;
    return hash;
}

int main(void) {
    char *line = NULL;
    size_t cap = 0;
    while (getline(&line, &cap, stdin) != -1) {
        line[strcspn(line, "\r\n")] = '\0';
        if (!*line) continue;
        char *sensor = strchr(line, ',');
        char *payload = sensor ? strchr(sensor + 1, ',') : NULL;
        /* The timestamp is YYYY-MM-DDThh:mm:ssZ. */
        if (!payload || sensor - line != 20 || line[16] != ':') {
            fputs("skipping malformed line\n", stderr);
            continue;
        }
        *sensor++ = '\0';
        *payload++ = '\0';
        line[17] = line[18] = '0';
        printf("%s,%s,%lu\n", line, sensor, djb2(payload));
    }
    free(line);
    return 0;
}
EOF
gcc -O2 -Wall /home/user/align_hash.c -o /home/user/align_hash
cat > /home/user/run_pipeline.sh <<'EOF'
#!/bin/bash
set -euo pipefail
# "awk 1" concatenates the files, adding any missing final newline.
awk 1 /home/user/data/*.csv | /home/user/align_hash | awk '!seen[$0]++' | LC_ALL=C sort > /home/user/final_output.csv
EOF
chmod +x /home/user/run_pipeline.sh
/home/user/run_pipeline.sh
cat /home/user/final_output.csv
