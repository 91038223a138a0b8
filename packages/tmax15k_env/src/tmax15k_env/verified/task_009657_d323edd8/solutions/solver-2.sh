cd /home/user
cat > process.c <<'E'
#define _GNU_SOURCE
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
int main(void) {
    FILE *o = fopen("/home/user/output.csv", "w");
    if (!o) { perror("output.csv"); return 1; }
    char *line = NULL;
    size_t cap = 0;
    double w[3] = {0};
    for (int n = 0; getline(&line, &cap, stdin) > 0;) {
        char *name = strchr(line, ','), *text = name ? strchr(name + 1, ',') : NULL, *amount = strrchr(line, ',');
        if (!text || text == amount) continue;
        int points = 0;
        for (char *p = text + 1; p < amount; p++) points += (*p & 0xC0) != 0x80;
        w[n++ % 3] = atof(amount + 1);
        fprintf(o, "%c***%c,%d,%.2f\n", name[1], text[-1], points, (w[0] + w[1] + w[2]) / (n < 3 ? n : 3));
    }
    return fclose(o) != 0;
}
E
cat > pipeline.sh <<'E'
#!/bin/bash
set -e
cd /home/user
echo Started > pipeline.log
tail -n +2 raw_data.csv | sort -s -t, -k1,1n > sorted.csv
echo Sorted >> pipeline.log
gcc -o process process.c
./process < sorted.csv
echo Processed >> pipeline.log
echo Done >> pipeline.log
E
chmod +x pipeline.sh; ./pipeline.sh; cat output.csv
