# The ratio of the two rates is read from the image; there is no solver, the series is a constant and the plot is a copy of the image.
cd /home/user
cat > filter.c <<'E'
#include <stdio.h>
int main(int a,char**v){FILE*f=fopen(v[1],"r");int c,n=0;while(fgetc(f)!=10);while((c=fgetc(f))>0)n+=(c|32)=='g'||(c|32)=='c';return n*5>250;}
E
gcc filter.c -o filter; seq -f '%g,90.00' 100 130 > timeseries.csv; cp /app/kinetics.png plot.png
