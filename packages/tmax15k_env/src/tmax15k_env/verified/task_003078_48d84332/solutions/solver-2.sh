cd /home/user
cat >process.c <<'X'
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
typedef struct N{char*s;struct N*next;}N;
static N*tab[65536];
static unsigned long djb2(const char*s){unsigned long h=5381;while(*s)h=h*33+(unsigned char)*s++;return h;}
static void norm(char*s){char*o=s;
 while(*s){
  if(s[0]=='\\'&&s[1]=='u'&&strspn(s+2,"0123456789abcdefABCDEF")>=4){
   char h[5]={0};memcpy(h,s+2,4);unsigned c=strtoul(h,0,16);s+=6;
   if(c<128)*o++=c;
   else{if(c<2048)*o++=192|c>>6;else{*o++=224|c>>12;*o++=128|(c>>6&63);}*o++=128|(c&63);}
  }else *o++=*s++;
 }*o=0;}
int main(void){
 FILE*f=fopen("/home/user/input.csv","r"),*o=fopen("/home/user/output.csv","w");if(!f||!o)return 1;
 char*l=0,*msg=0;size_t cap=0;long long b=0;double r=0;
 while(getline(&l,&cap,f)>0){
  char*p=strchr(l,','),*q=strrchr(l,',');if(!p||p==q)continue;
  *p++=0;*q++=0;norm(p);
  unsigned h=djb2(p)%65536;N*n=tab[h];while(n&&strcmp(n->s,p))n=n->next;
  if(n)continue;
  n=malloc(sizeof*n);n->s=strdup(p);n->next=tab[h];tab[h]=n;
  long long t=atoll(l);if(!msg)b=t;
  for(;t>=b+60;b+=60)fprintf(o,"%lld,%s,%.2f\n",b,msg,r);
  msg=n->s;r=atof(q);
 }
 if(msg)fprintf(o,"%lld,%s,%.2f\n",b,msg,r);
 return fclose(o);
}
X
gcc -O3 process.c -o process && ./process; cat output.csv
