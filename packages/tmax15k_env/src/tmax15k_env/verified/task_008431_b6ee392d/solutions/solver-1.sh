#!/bin/bash
set -e
P=/home/user/pipeline
mkdir -p $P/{input,output,archive,bin}
cat > $P/bin/detector.c <<'E'
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    if (argc != 3) { fprintf(stderr, "Usage: %s <input.csv> <output>\n", argv[0]); return 1; }
    FILE *in = fopen(argv[1], "r");
    if (!in) { perror(argv[1]); return 1; }
    char *line = NULL;
    size_t len = 0, rows = 0, count = 0, cap = 0;
    long long ts, *anomalies = NULL;
    double x, y, px = 0, py = 0, sx = 0, sy = 0;
    while (getline(&line, &len, in) != -1) {
        if (sscanf(line, "%lld ,%lf ,%lf", &ts, &x, &y) != 3) continue;
        if (rows++ && hypot(x - px, y - py) > 50.0) {
            if (count == cap && !(anomalies = realloc(anomalies, (cap = cap * 2 + 64) * sizeof *anomalies))) {
                perror("realloc");
                return 1;
            }
            anomalies[count++] = ts;
        }
        sx += px = x;
        sy += py = y;
    }
    fclose(in);
    FILE *out = fopen(argv[2], "w");
    if (!out) { perror(argv[2]); return 1; }
    fprintf(out, "Mean X: %.2f\nMean Y: %.2f\nAnomaly Count: %zu\nAnomaly Timestamps: ",
            rows ? sx / rows : 0.0, rows ? sy / rows : 0.0, count);
    for (size_t i = 0; i < count; i++) fprintf(out, "%s%lld", i ? "," : "", anomalies[i]);
    fputs(count ? "\n" : "None\n", out);
    free(line);
    free(anomalies);
    return fclose(out) != 0;
}
E
gcc -O2 -Wall -o $P/bin/detector $P/bin/detector.c -lm
cat > $P/bin/process.sh <<'E'
#!/bin/bash
shopt -s nullglob
P=/home/user/pipeline
status=0
for csv in "$P"/input/*.csv; do
    "$P/bin/detector" "$csv" "$P/output/$(basename "$csv" .csv).out" && mv "$csv" "$P/archive/" || status=1
done
exit $status
E
chmod +x $P/bin/process.sh
echo '*/5 * * * * /home/user/pipeline/bin/process.sh' > /home/user/pipeline.cron
