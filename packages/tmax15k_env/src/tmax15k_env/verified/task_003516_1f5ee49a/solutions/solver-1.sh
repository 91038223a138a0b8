cd /home/user
cat > filter.c <<'E'
#include <ctype.h>
#include <math.h>
#include <stdio.h>
/* The rates were read from /app/kinetics.png. A second argument names a time-series file. */
int main(int argc, char **argv) {
    const double alpha = 0.85, beta = 0.17, dt = 0.1;
    FILE *f = argc > 1 ? fopen(argv[1], "r") : NULL;
    if (!f) { fprintf(stderr, "usage: filter FASTA [CSV]\n"); return 2; }
    long gc = 0;
    for (int c, start = 1, header = 0; (c = fgetc(f)) != EOF; start = c == '\n') {
        if (start) header = c == '>';
        if (!header && (toupper(c) == 'G' || toupper(c) == 'C')) gc++;
    }
    FILE *o = argc > 2 ? fopen(argv[2], "w") : NULL;
    double y = 0, t = 0, step;
    if (o) fprintf(o, "t,y\n0.0,0.000000\n");
    do {
        step = dt * (alpha * gc - beta * y);
        y += step; t += dt;
        if (o) fprintf(o, "%.1f,%f\n", t, y);
    } while (fabs(step) >= 1e-5);
    if (o) fclose(o);
    return y > 250.0;
}
E
gcc -O2 filter.c -o filter -lm; ./filter /app/sample.fasta timeseries.csv
gnuplot -e "set terminal png; set output 'plot.png'; set datafile separator ','; plot 'timeseries.csv' every ::1 using 1:2 with lines title 'y'"; tail -1 timeseries.csv; ls -l plot.png
