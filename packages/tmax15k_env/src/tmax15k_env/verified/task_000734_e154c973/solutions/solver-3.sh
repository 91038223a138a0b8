cat > /home/user/log_detector.c <<'C'
/* Dictated rules: flag a message within distance 2 of "firewall" (speech carries
   no letter case, so case is ignored), or over 50 events in a 10 minute epoch bucket. */
#define _GNU_SOURCE
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
static char *f[3]; static size_t len[3], cap[3], n; static long long *bk;
static void put(int k,int c){ if(k>2)k=2;
 if(len[k]+2>cap[k]&&!(f[k]=realloc(f[k],cap[k]=cap[k]*2+64)))exit(2);
 f[k][len[k]++]=c; f[k][len[k]]=0; }
static int distance(const char *s,size_t l){ const char *w="firewall"; int r[9];
 for(int j=0;j<9;j++)r[j]=j;
 for(size_t i=0;i<l;){ unsigned c=(unsigned char)s[i++];
  int more=c>=0xf0?3:c>=0xe0?2:c>=0xc0?1:0;
  while(more--&&i<l&&(s[i]&0xc0)==0x80)c=c<<6|(s[i++]&63);
  if(c>='A'&&c<='Z')c+=32;
  int d=r[0]++;
  for(int j=1;j<9;j++){ int v=d+(c!=(unsigned)w[j-1]); d=r[j];
   if(d+1<v)v=d+1;
   if(r[j-1]+1<v)v=r[j-1]+1;
   r[j]=v; } }
 return r[8]; }
static void row(void){ struct tm t={0}; char *p;
 if(distance(f[2],len[2])<=2)exit(1);
 if(len[0]&&(p=strptime(f[0],"%Y-%m-%dT%H:%M:%S",&t))){ long long e=timegm(&t); int h=0,m=0;
  p+=strspn(p,".0123456789");
  if(*p=='+'||*p=='-'){ if(sscanf(p+1,"%2d:%2d",&h,&m)<2)sscanf(p+1,"%2d%2d",&h,&m);
   e-=(*p=='+'?1:-1)*(h*3600+m*60); }
  if(n%4096==0&&!(bk=realloc(bk,(n+4096)*sizeof *bk)))exit(2);
  bk[n++]=e/600-(e%600<0); }
 len[0]=len[1]=len[2]=0; }
static int cmp(const void *a,const void *b){ long long x=*(long long*)a,y=*(long long*)b; return (x>y)-(x<y); }
int main(int argc,char **argv){ FILE *in; int c,k=0,q=0;
 if(argc!=2||!(in=fopen(argv[1],"rb"))){ fputs("usage: log_detector READABLE_CSV\n",stderr); return 2; }
 while((c=getc(in))!=EOF){
  if(c=='"'){ if(!q)q=1; else if((c=getc(in))=='"')put(k,c); else{ q=0; ungetc(c,in); } }
  else if(q)put(k,c);
  else if(c==',')k++;
  else if(c=='\n'){ row(); k=0; }
  else if(c!='\r')put(k,c); }
 row();
 if(n)qsort(bk,n,sizeof *bk,cmp);
 for(size_t i=50;i<n;i++)if(bk[i]==bk[i-50])return 1;
 return 0; }
C
gcc -O2 -o /home/user/log_detector /home/user/log_detector.c
