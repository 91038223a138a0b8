#!/bin/bash
set -e
cat > /home/user/process_data.c <<'EOF'
#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    if (argc != 2) { fprintf(stderr, "usage: %s FILE\n", argv[0]); return 1; }
    FILE *f = fopen(argv[1], "r");
    if (!f) { perror(argv[1]); return 1; }
    double mu = 0.0, var = 100.0;
    const double lik = 10.0;
    int valid = 0, missing = 0, outliers = 0;
    char line[4096];
    while (fgets(line, sizeof line, f)) {
        char *p, *end;
        strtol(line, &p, 10);
        if (p == line || *p != ',') continue; /* header or blank line */
        p++;
        while (isspace((unsigned char)*p)) p++;
        if (!*p) { missing++; continue; }
        double x = (double)strtoll(p, &end, 10);
        if (end == p) { missing++; continue; }
        if (fabs(x - mu) > 3.0 * sqrt(var + lik)) { outliers++; continue; }
        mu = (lik * mu + var * x) / (var + lik);
        var = var * lik / (var + lik);
        valid++;
    }
    fclose(f);
    printf("Valid: %d, Missing: %d, Outliers: %d, Final Mean: %.2f\n", valid, missing, outliers, mu);
    return 0;
}
EOF
cat > /home/user/run_experiments.sh <<'EOF'
#!/bin/bash
set -euo pipefail
shopt -s nullglob
gcc -O2 /home/user/process_data.c -o /home/user/process_data -lm
: > /home/user/results.log
for f in /home/user/data/*.csv; do
    out=$(/home/user/process_data "$f")
    echo "File: $(basename "$f") | $out" >> /home/user/results.log
done
EOF
chmod +x /home/user/run_experiments.sh
/home/user/run_experiments.sh
