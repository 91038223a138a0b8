#!/bin/bash
set -e
mkdir -p /home/user/pipeline/{input,output,archive,bin}; cd /home/user/pipeline/bin
cat > detector.c <<'E'
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
int main(int argc, char **argv) {
    if (argc != 3) { fprintf(stderr, "usage: %s IN OUT\n", argv[0]); return 1; }
    FILE *in = fopen(argv[1], "r");
    if (!in) { perror(argv[1]); return 1; }
    long long ts, *an = NULL;
    size_t n = 0, k = 0, cap = 0;
    double x, y, px = 0, py = 0, sx = 0, sy = 0;
    char line[1024];
    while (fgets(line, sizeof line, in)) {
        if (sscanf(line, "%lld ,%lf ,%lf", &ts, &x, &y) != 3) continue;
        if (n++ && hypot(x - px, y - py) > 50.0) {
            if (k == cap && !(an = realloc(an, (cap = cap * 2 + 16) * sizeof *an))) return 1;
            an[k++] = ts;
        }
        sx += x; sy += y; px = x; py = y;
    }
    fclose(in);
    FILE *out = fopen(argv[2], "w");
    if (!out) { perror(argv[2]); return 1; }
    fprintf(out, "Mean X: %.2f\nMean Y: %.2f\nAnomaly Count: %zu\nAnomaly Timestamps: ", n ? sx / n : 0, n ? sy / n : 0, k);
    for (size_t i = 0; i < k; i++) fprintf(out, "%s%lld", i ? "," : "", an[i]);
    fputs(k ? "\n" : "None\n", out);
    free(an);
    return fclose(out) != 0;
}
E
gcc -O2 -Wall detector.c -o detector -lm
cat > process.sh <<'E'
#!/bin/bash
shopt -s nullglob
BASE=/home/user/pipeline
for f in "$BASE"/input/*.csv; do
    "$BASE/bin/detector" "$f" "$BASE/output/$(basename "$f" .csv).out" && mv "$f" "$BASE/archive/"
done
E
chmod +x process.sh
echo '*/5 * * * * /home/user/pipeline/bin/process.sh' > /home/user/pipeline.cron
printf '1,0,0\n2,30,40\n3,100,100\n4,0,0\n' > ../input/dummy.csv; ./process.sh; cat ../output/dummy.out
