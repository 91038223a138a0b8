cd /home/user
cat >bootstrap_mse.c <<'E'
#include <stdio.h>
#include <stdlib.h>
#define N 10000
static unsigned long long state;
static unsigned lcg_rand(void){return state=(state*1103515245ULL+12345ULL)%(1ULL<<31);}
int main(int c,char**v){
  static double e[N];double a,b,total=0;
  FILE*f=c==3?fopen(v[1],"r"):NULL;if(!f){fputs("need a readable CSV and a seed\n",stderr);return 1;}
  state=strtoull(v[2],0,10);
  for(int i=0;i<N;i++){if(fscanf(f,"%lf ,%lf",&a,&b)!=2)return 1;e[i]=(a-b)*(a-b);}
  fclose(f);
  for(int k=0;k<1000;k++){double s=0;for(int i=0;i<N;i++)s+=e[lcg_rand()%N];total+=s/N;}
  printf("%.6f\n",total/1000);return 0;
}
E
gcc -O3 bootstrap_mse.c -o bootstrap_mse
cat >report.sh <<'E'
#!/bin/bash
cd /home/user
for r in A B; do echo "Run $r Bootstrap MSE: $(./bootstrap_mse run_$r.csv 42)"; done >report.txt
E
chmod +x report.sh; ./report.sh; cat report.txt
