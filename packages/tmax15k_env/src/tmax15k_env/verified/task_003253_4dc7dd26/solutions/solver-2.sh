cd /home/user
cat >cleaner.c <<'E'
#include <stdio.h>
int main(void){
 FILE *in=fopen("/home/user/data/etl_dump.csv","r");
 if(!in){perror("input");return 1;}
 FILE *out=fopen("/home/user/data/cleaned_long.csv","w");
 if(!out){perror("output");return 1;}
 const char *names[]={"temp","humidity","pressure"};
 char line[4096]; long long t,last=0; int seen=0; double v[3];
 fputs("timestamp,sensor_type,value\n",out);
 while(fgets(line,sizeof line,in)){
  if(sscanf(line,"%lld,%lf,%lf,%lf",&t,v,v+1,v+2)!=4)continue;
  if(seen&&t==last)continue;
  seen=1;last=t;
  for(int i=0;i<3;i++)fprintf(out,"%lld,%s,%.2f\n",t,names[i],v[i]<=0?0.0:v[i]);
 }
 fclose(in);return fclose(out)!=0;
}
E
gcc -O2 -o cleaner cleaner.c && ./cleaner && cat data/cleaned_long.csv
