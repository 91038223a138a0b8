cd /home/user
cat >analyzer.c <<'E'
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
int main(int c,char**a){
 int rc=0;
 for(int i=1;i<c;i++){
  char*b=strrchr(a[i],'/'),d[11],l[4096],k[256],v[256]; b=b?b+1:a[i];
  if(sscanf(b,"config_%10[0-9-]",d)!=1){rc=1;continue;}
  FILE*f=fopen(a[i],"r"); if(!f){perror(a[i]);rc=1;continue;}
  while(fgets(l,sizeof l,f))
   if(sscanf(l,"%255s %255s",k,v)==2&&!strcasecmp(k,"max_connections")){
    printf("%s %lld\n",d,strtoll(v,0,strncasecmp(v,"0x",2)?10:16));break;}
  fclose(f);
 }
 return rc;
}
E
gcc -O2 analyzer.c -o analyzer
./analyzer configs/config_*.txt|sort|awk 'NR>1&&$2>1.5*p{print $1;exit}{p=$2}' >anomaly.txt; cat anomaly.txt
