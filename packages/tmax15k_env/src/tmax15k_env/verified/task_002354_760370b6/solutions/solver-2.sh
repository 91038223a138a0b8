cd /home/user
# The three rules were recovered by examining the legacy binary.
cat >pipeline.c <<'X'
#define _GNU_SOURCE
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <ctype.h>
#include <regex.h>
#include <search.h>
typedef struct{char*id;long long t;}U;
static int cmp(const void*a,const void*b){return strcmp(((U*)a)->id,((U*)b)->id);}
static regex_t card;
static int evil(const char*m){
 if(strcasestr(m,"union select")||!regexec(&card,m,0,0,0))return 1;
 for(const char*p=m;(p=strstr(p,"\xd0\xbe"));p+=2)
  if((p>m&&isalpha((unsigned char)p[-1]))||isalpha((unsigned char)p[2]))return 1;
 return 0;}
int main(int c,char**v){
 if(c!=3)return 2;
 FILE*f=fopen(v[1],"r"),*o=fopen(v[2],"w");if(!f||!o)return 1;
 regcomp(&card,"(^|[^[:alnum:]_])([0-9]{4}[- ]?){3}[0-9]{4}([^[:alnum:]_]|$)",REG_EXTENDED|REG_NOSUB);
 char*l=0;size_t n=0;void*root=0;
 while(getline(&l,&n,f)>0){
  l[strcspn(l,"\r\n")]=0;
  char*u=strchr(l,','),*m=u?strchr(u+1,','):0;if(!m)continue;
  *u++=0;*m++=0;if(evil(m))continue;
  U k={u,atoll(l)},**p=tfind(&k,&root,cmp);
  if(p){for(long long t=(*p)->t+1;t<k.t;t++)fprintf(o,"%lld,%s,[GAP]\n",t,u);(*p)->t=k.t;}
  else{U*e=malloc(sizeof*e);*e=(U){strdup(u),k.t};tsearch(e,&root,cmp);}
  fprintf(o,"%s,%s,%s\n",l,u,m);
 }
 return fclose(o)!=0;
}
X
gcc -O2 pipeline.c -o pipeline; for f in train/*; do ./pipeline $f /dev/stdout; done
