cd /home/user
ffmpeg -nostdin -v error -i /app/experiment.mp4 -f rawvideo -pix_fmt gray - | od -An -v -tu1 -w4096 | awk '{s=0;for(i=1;i<=NF;i++)s+=$i;printf "%.6f\n",s/NF}' >frame_means.txt
cat >analyze.c <<'X'
#include <stdio.h>
#include <stdlib.h>
#include <stdint.h>
static uint32_t state=42;static double y[10000],b[1000];static int n;
static uint32_t next_rand(void){return state=(state*1103515245+12345)&0x7FFFFFFF;}
static double fit(int boot,double*c){
 double sx=0,sy=0,xy=0,xx=0;
 for(int i=0;i<n;i++){int k=boot?next_rand()%n:i;double x=k;sx+=x;sy+=y[k];xy+=x*y[k];xx+=x*x;}
 double d=n*xx-sx*sx,m=d==0?0:(n*xy-sx*sy)/d;*c=n?(sy-m*sx)/n:0;return m;}
static int cmp(const void*p,const void*q){double a=*(double*)p,b=*(double*)q;return(a>b)-(a<b);}
int main(void){
 while(n<10000&&scanf("%lf",y+n)==1)n++;
 double c,t,m=fit(0,&c);
 for(int i=0;i<1000;i++)b[i]=fit(1,&t);
 qsort(b,1000,sizeof*b,cmp);
 printf("m: %.4f, c: %.4f, m_lower: %.4f, m_upper: %.4f\n",m,c,b[24],b[974]);
}
X
gcc -O2 analyze.c -o analyze; ./analyze <frame_means.txt >video_analysis.txt; cat video_analysis.txt; wc -l frame_means.txt
