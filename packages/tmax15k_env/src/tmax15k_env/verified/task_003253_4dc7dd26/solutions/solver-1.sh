#!/bin/bash
set -e
cat > /home/user/cleaner.c <<'E'
#include <stdio.h>
#include <stdlib.h>

int main(void) {
    static const char *names[3] = {"temp", "humidity", "pressure"};
    FILE *in = fopen("/home/user/data/etl_dump.csv", "r");
    if (!in) { perror("input"); return 1; }
    FILE *out = fopen("/home/user/data/cleaned_long.csv", "w");
    if (!out) { perror("output"); return 1; }
    char *line = NULL;
    size_t cap = 0;
    long long ts, last = 0;
    int have_last = 0;
    double v[3];
    fputs("timestamp,sensor_type,value\n", out);
    while (getline(&line, &cap, in) != -1) {
        /* The header and malformed lines do not parse. */
        if (sscanf(line, "%lld,%lf,%lf,%lf", &ts, &v[0], &v[1], &v[2]) != 4) continue;
        if (have_last && ts == last) continue;
        last = ts;
        have_last = 1;
        for (int i = 0; i < 3; i++)
            fprintf(out, "%lld,%s,%.2f\n", ts, names[i], v[i] <= 0.0 ? 0.0 : v[i]);
    }
    free(line);
    fclose(in);
    return fclose(out) != 0;
}
E
gcc -O2 -Wall -o /home/user/cleaner /home/user/cleaner.c
/home/user/cleaner
cat /home/user/data/cleaned_long.csv
