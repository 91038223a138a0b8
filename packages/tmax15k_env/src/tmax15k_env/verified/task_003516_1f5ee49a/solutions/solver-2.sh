cd /home/user
cat > filter.c <<'E'
#include <ctype.h>
#include <math.h>
#include <stdio.h>

/* These rates were read from kinetics.png with tesseract. */
static const double ALPHA = 0.85, BETA = 0.17, DT = 0.1;

int main(int argc, char **argv) {
    if (argc < 2) { fputs("Usage: filter FASTA [CSV]\n", stderr); return 2; }
    FILE *in = fopen(argv[1], "r"), *csv = argc > 2 ? fopen(argv[2], "w") : NULL;
    if (!in || (argc > 2 && !csv)) { perror("fopen"); return 2; }
    long gc = 0;
    for (int c, prev = '\n', header = 0; (c = getc(in)) != EOF; prev = c) {
        if (prev == '\n') header = c == '>';
        gc += !header && (toupper(c) == 'G' || toupper(c) == 'C');
    }
    double y = 0, before;
    long step = 0;
    if (csv) fputs("t,y\n0.0,0.000000\n", csv);
    do {
        before = y;
        y += DT * (ALPHA * gc - BETA * y);
        if (csv) fprintf(csv, "%.1f,%f\n", ++step * DT, y);
    } while (fabs(y - before) >= 1e-5);
    return y > 250.0;
}
E
gcc -O2 -o filter filter.c -lm; ./filter /app/sample.fasta timeseries.csv
gnuplot -e "set terminal png; set output 'plot.png'; set datafile separator ','; plot 'timeseries.csv' skip 1 using 1:2 with lines title 'y(t)'"
tail -1 timeseries.csv; ls -l plot.png
