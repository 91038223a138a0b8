set -e; cd /home/user
cat > cleaner.c <<'X'
#include <stdio.h>
int main(void){
 FILE*f=fopen("/home/user/data/etl_dump.csv","r");if(!f){perror("input");return 1;}
 FILE*o=fopen("/home/user/data/cleaned_long.csv","w");if(!o){perror("output");return 1;}
 const char*n[]={"temp","humidity","pressure"};char l[4096];long long t,last=0;int have=0;double v[3];
 fputs("timestamp,sensor_type,value\n",o);
 while(fgets(l,sizeof l,f)){
  if(sscanf(l,"%lld,%lf,%lf,%lf",&t,v,v+1,v+2)!=4||(have&&t==last))continue;
  have=1;last=t;
  for(int i=0;i<3;i++)fprintf(o,"%lld,%s,%.2f\n",t,n[i],v[i]<=0?0.0:v[i]);}
 fclose(f);return fclose(o)!=0;}
X
gcc -O2 cleaner.c -o cleaner; ./cleaner; head -5 data/cleaned_long.csv
