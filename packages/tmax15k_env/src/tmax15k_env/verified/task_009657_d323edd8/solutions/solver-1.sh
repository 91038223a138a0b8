cd /home/user
cat > process.c <<'EOF'
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(void) {
    FILE *out = fopen("/home/user/output.csv", "w");
    if (!out) return 1;
    char *line = NULL;
    size_t cap = 0, rows = 0;
    double window[3] = {0};
    while (getline(&line, &cap, stdin) > 0) {
        char *name = strchr(line, ','), *text = name ? strchr(++name, ',') : NULL, *amount = strrchr(line, ',');
        if (!text || text == amount) continue;
        int points = 0;
        for (char *p = text + 1; p < amount; p++) points += (*p & 0xC0) != 0x80;
        window[rows++ % 3] = atof(amount + 1);
        fprintf(out, "%c***%c,%d,%.2f\n", name[0], text[-1], points, (window[0] + window[1] + window[2]) / (rows < 3 ? rows : 3));
    }
    free(line);
    return fclose(out);
}
EOF
cat > pipeline.sh <<'EOF'
#!/bin/bash
set -e
cd /home/user
echo Started > pipeline.log
gcc -o process process.c
tail -n +2 raw_data.csv | sort -s -t, -k1,1n > sorted.csv
echo Sorted >> pipeline.log
./process < sorted.csv
echo Processed >> pipeline.log
echo Done >> pipeline.log
EOF
chmod +x pipeline.sh; ./pipeline.sh; cat output.csv
