cd /home/user
cat >log_detector.c <<'E'
#define _GNU_SOURCE
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
/* The dictation gives the keyword, a distance of 2, and 50 events per 10 minutes. */
static const char K[]="firewall";
enum{N=sizeof K-1};
static int dist(const unsigned char*s,size_t n){
  int r[N+1];for(int j=0;j<=N;j++)r[j]=j;
  for(size_t i=0;i<n;){
    unsigned c=s[i++];int more=c>=240?3:c>=224?2:c>=192?1:0;
    while(more--&&i<n&&(s[i]&192)==128)c=c<<6|(s[i++]&63);
    int d=r[0]++;
    for(int j=1;j<=N;j++){int v=d+(c!=(unsigned)K[j-1]);d=r[j];if(d+1<v)v=d+1;if(r[j-1]+1<v)v=r[j-1]+1;r[j]=v;}
  }
  return r[N];
}
static int cmp(const void*a,const void*b){long x=*(long*)a,y=*(long*)b;return(x>y)-(x<y);}
int main(int c,char**v){
  FILE*f=c==2?fopen(v[1],"rb"):0;if(!f){fputs("usage: log_detector CSV\n",stderr);return 2;}
  char*s=0;size_t n=0,cap=0,nb=0;long*b=0;int q=0,col=0,row=0;
  for(;;){
    int ch=getc(f);
    if(n+2>cap)s=realloc(s,cap=cap*2+64);
    if(ch=='"'){if(!q){q=1;continue;}ch=getc(f);if(ch!='"')q=0;}
    if(!q&&ch=='\r')continue;
    if(ch==EOF||(!q&&(ch==','||ch=='\n'))){
      s[n]=0;
      if(col==0){struct tm t={0};row=strptime(s,"%Y-%m-%dT%H:%M:%S",&t)!=0;
        if(row){b=realloc(b,(nb+1)*sizeof*b);b[nb++]=timegm(&t)/600;}}
      if(col==2&&dist((unsigned char*)s,n)<=2)return 1;
      if(ch==EOF)break;
      col=ch==','?col+1:0;n=0;
    }else s[n++]=ch;
  }
  if(nb)qsort(b,nb,sizeof*b,cmp);
  for(size_t i=50;i<nb;i++)if(b[i]==b[i-50])return 1;
  return 0;
}
E
gcc -O2 -o log_detector log_detector.c
for m in 'fïre\nwall' 'hello'; do printf "2023-10-25T14:30:00Z,u,\"$m\"\n" | ./log_detector /dev/stdin; echo $?; done
for n in 50 51; do yes '2023-10-25T14:30:00Z,u,"x"'|head -$n|./log_detector /dev/stdin; echo $?; done
