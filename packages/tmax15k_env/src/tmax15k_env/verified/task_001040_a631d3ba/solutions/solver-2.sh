cd /home/user
cat >process_data.c <<'X'
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <math.h>
int main(int c,char**v){
 if(c!=2){fprintf(stderr,"usage: %s FILE\n",v[0]);return 2;}
 FILE*f=fopen(v[1],"r"); if(!f){perror(v[1]);return 1;}
 char l[4096],*e; double mu=0,s=100; int ok=0,miss=0,out=0;
 while(fgets(l,sizeof l,f)){
  char*p=strchr(l,','); if(!p)continue;
  strtol(l,&e,10); if(e==l)continue; /* header */
  double x=strtod(p+1,&e);
  if(e==p+1)miss++;
  else if(fabs(x-mu)>3*sqrt(s+10))out++;
  else{ok++;mu=(10*mu+s*x)/(s+10);s=s*10/(s+10);}
 }
 fclose(f);
 printf("Valid: %d, Missing: %d, Outliers: %d, Final Mean: %.2f\n",ok,miss,out,mu);
 return 0;
}
X
cat >run_experiments.sh <<'X'
#!/bin/bash
set -e
shopt -s nullglob
cd /home/user
gcc -O2 process_data.c -o process_data -lm
for f in /home/user/data/*.csv; do
  echo "File: $(basename "$f") | $(./process_data "$f")" >> /home/user/results.log
done
X
chmod +x run_experiments.sh; ./run_experiments.sh; cat results.log
