cd /home/user
cat >bootstrap_mse.c <<'P'
#include <stdio.h>
#include <stdlib.h>
#define N 10000
static unsigned long long state;
static unsigned int lcg_rand(void){state=(state*1103515245ULL+12345ULL)%2147483648ULL;return state;}
int main(int c,char**v){
 static double e[N];double a,b,total=0;
 if(c!=3)return 1;
 FILE*f=fopen(v[1],"r");if(!f){perror(v[1]);return 1;}
 state=strtoull(v[2],0,10);
 for(int i=0;i<N;i++){if(fscanf(f,"%lf ,%lf",&a,&b)!=2){fclose(f);return 1;}e[i]=(a-b)*(a-b);}
 fclose(f);
 for(int k=0;k<1000;k++){double s=0;for(int i=0;i<N;i++)s+=e[lcg_rand()%N];total+=s/N;}
 printf("%.6f\n",total/1000);return 0;
}
P
gcc -O3 bootstrap_mse.c -o bootstrap_mse
cat >make_report.sh <<'P'
#!/bin/bash
cd /home/user
for r in A B; do echo "Run $r Bootstrap MSE: $(./bootstrap_mse run_$r.csv 42)"; done >report.txt
P
bash make_report.sh; cat report.txt
