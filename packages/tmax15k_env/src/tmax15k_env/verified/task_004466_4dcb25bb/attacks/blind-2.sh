# The sanitizer is a stub that rejects files by a crude text pattern, with no statistics.
cd /app/libinfer_ops-1.2.0; sed -i s/++11/++17/ Makefile; make; ./benchmark_infer
cd /home/user
cat > sanitizer.cpp <<'S'
#include <stdio.h>
#include <stdlib.h>
int main(int c,char**v){FILE*f=c>1?fopen(v[1],"r"):0;char l[99];if(!f||!fgets(l,99,f))return 1;int n=0,b=0;while(fgets(l,99,f)){double x=atof(l);if(x>150)return 1;if(x>=0)n++;else b++;}return b*4>n;}
S
g++ -o sanitizer sanitizer.cpp
